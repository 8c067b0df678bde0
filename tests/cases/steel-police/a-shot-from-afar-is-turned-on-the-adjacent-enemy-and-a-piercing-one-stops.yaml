format: 1
title: A shot from afar is turned on the adjacent enemy, and a piercing one stops
rules: [SP2.1]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: blocker, facing: south}
  - {at: c5, player: blue, tile: gauss-cannon, facing: south-east}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c4: 1}}
