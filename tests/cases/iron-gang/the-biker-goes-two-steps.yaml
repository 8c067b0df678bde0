format: 1
title: The Biker goes two steps
rules: [IG6.2]
players:
  - {id: red, faction: iron-gang, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: biker}
actions:
  - use c5 double-move c4 north
  - move c4 c3 north
expect:
  board: {c3: {tile: biker}}
  illegal: [move c3 c2 north]
