format: 1
title: The Fanatic explodes on an order
rules: [IG4.1]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: fanatic}
  - {at: c2, player: blue, tile: hq}
  - {at: c4, player: red, tile: mountain}
actions:
  - play order 2
  - use c3 fanatic
expect:
  board: {c3: null, c2: {wounds: 1}, c4: {wounds: 1}}
