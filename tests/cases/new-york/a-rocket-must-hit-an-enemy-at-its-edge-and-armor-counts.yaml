format: 1
title: A rocket must hit an enemy at its edge, and armor counts
rules: [NY3.3, NY3.4]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: rocket-launcher}
  - {at: c4, player: blue, tile: blocker, facing: south}
  - {at: c3, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c4: 2}}
