format: 1
title: Reflection spares the target of an Explosive
rules: [SH4.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: steel-police}
board:
  - {at: c4, player: red, tile: explosive}
  - {at: c3, player: blue, tile: judge}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [c4], wounds: {}}
