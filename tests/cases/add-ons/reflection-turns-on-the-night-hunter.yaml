format: 1
title: Reflection turns on the Night Hunter
rules: [AD2.4]
players:
  - {id: red, faction: moloch, add-ons: [night-hunter], pile: []}
  - {id: blue, faction: steel-police, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: night-hunter}
  - {at: c4, player: blue, tile: judge, facing: south}
actions:
  - use c3 night-kill
expect:
  board: {c3: null, c4: {tile: judge}}
