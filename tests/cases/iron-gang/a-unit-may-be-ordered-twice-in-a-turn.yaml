format: 1
title: A unit may be ordered twice in a turn
rules: [IG1.1]
players:
  - {id: red, faction: iron-gang, hand: [order, order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
actions:
  - play order 2
  - use c1 chain c3
  - play order 2
  - use c1 chain c3
expect:
  board: {c3: {wounds: 2}}
