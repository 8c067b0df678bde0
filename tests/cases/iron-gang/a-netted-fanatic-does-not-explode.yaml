format: 1
title: A netted Fanatic does not explode
rules: [IG4.1]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: fanatic}
  - {at: c4, player: blue, tile: net-fighter}
actions:
  - play order 2
expect:
  illegal: [use c3 fanatic]
