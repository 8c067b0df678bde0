format: 1
title: An HQ on the Hole is safe
rules: [SH5.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hole}
  - {at: c3, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {}}
