format: 1
title: One order is one use, and the turn goes on
rules: [IG1.1, IG1.2]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
actions:
  - play order 2
  - use c1 chain c3
expect:
  board: {c3: {wounds: 1}}
  illegal: [use c1 chain c3]
  to-move: red
