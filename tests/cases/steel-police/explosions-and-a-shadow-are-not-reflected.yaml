format: 1
title: Explosions and a Shadow are not reflected
rules: [SP2.4]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: mississippi}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: shadow}
outcomes:
  - {destroyed: [c3], wounds: {}}
