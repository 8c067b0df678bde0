format: 1
title: Between two reflecting edges an attack is cancelled
rules: [SP2.3]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: steel-police}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: judge, facing: south}
  - {at: c5, player: blue, tile: bandog}
outcomes:
  - {destroyed: [], wounds: {}}
