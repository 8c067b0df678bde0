format: 1
title: A Mortar's shot is reflected
rules: [SH3.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: steel-police}
board:
  - {at: c5, player: red, tile: mortar}
  - {at: c4, player: red, tile: underworlds}
  - {at: c3, player: blue, tile: judge}
outcomes:
  - {destroyed: [c4], wounds: {}}
