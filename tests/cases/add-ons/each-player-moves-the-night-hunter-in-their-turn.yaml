format: 1
title: Each player moves the Night Hunter in their turn
rules: [AD2.4]
players:
  - {id: red, faction: moloch, add-ons: [night-hunter], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c4, player: blue, tile: night-hunter}
actions:
  - use c4 double-move c3 north
  - end
  - use c3 double-move c2 north
expect:
  board: {c2: {tile: night-hunter}}
