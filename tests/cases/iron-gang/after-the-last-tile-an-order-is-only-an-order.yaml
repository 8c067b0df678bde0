format: 1
title: After the last tile an Order is only an order
rules: [IG1.2]
players:
  - {id: red, faction: iron-gang, pile: [order]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
expect:
  legal: [play order 2]
  illegal: [play order 1]
