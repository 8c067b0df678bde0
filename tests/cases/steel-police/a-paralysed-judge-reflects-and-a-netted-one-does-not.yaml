format: 1
title: A paralysed Judge reflects and a netted one does not
rules: [SP2.5]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: mississippi}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: mutant, facing: south}
  - {at: c2, player: blue, tile: paralysis, facing: south}
  - {at: a2, player: red, tile: judge, facing: north}
  - {at: a3, player: blue, tile: net-fighter}
outcomes:
  - {destroyed: [a2, c4], wounds: {}}
