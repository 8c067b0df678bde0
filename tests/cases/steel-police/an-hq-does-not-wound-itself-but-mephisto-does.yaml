format: 1
title: An HQ does not wound itself, but Mephisto does
rules: [SP2.2]
players:
  - {id: red, faction: steel-police}
  - {id: blue, faction: moloch}
  - {id: green, faction: mephisto}
board:
  - {at: c3, player: red, tile: judge, facing: north}
  - {at: c4, player: blue, tile: hq}
  - {at: a2, player: red, tile: judge, facing: north}
  - {at: a3, player: green, tile: hq}
outcomes:
  - {destroyed: [], wounds: {a3: 1}}
