format: 1
title: A Sharpshooter picks one enemy in its line, and only that one's armor counts
rules: [NY3.1, NY3.5]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: sharpshooter}
  - {at: c4, player: blue, tile: blocker, facing: south}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [], wounds: {c1: 1}}
