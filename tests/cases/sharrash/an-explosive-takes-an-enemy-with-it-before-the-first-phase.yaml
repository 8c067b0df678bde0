format: 1
title: An Explosive takes an enemy with it before the first phase
rules: [SH4.1]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: explosive}
  - {at: c2, player: blue, tile: blocker, facing: south}
  - {at: a2, player: red, tile: explosive}
  - {at: a1, player: blue, tile: hq}
outcomes:
  - {destroyed: [a2], wounds: {}}
  - {destroyed: [a2, c2, c3], wounds: {}}
