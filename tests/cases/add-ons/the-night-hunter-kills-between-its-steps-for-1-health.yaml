format: 1
title: The Night Hunter kills between its steps, for 1 health
rules: [AD2.4]
players:
  - {id: red, faction: moloch, add-ons: [night-hunter], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c4, player: blue, tile: night-hunter}
  - {at: c2, player: blue, tile: super-mutant}
actions:
  - use c4 double-move c3 south
  - use c3 night-kill
  - move c3 d3 north
expect:
  board: {c2: null, d3: {tile: night-hunter}}
  health: {red: 19}
