format: 1
title: A hidden ability needs an order
rules: [IG1.1]
players:
  - {id: red, faction: iron-gang, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
expect:
  illegal: [use c1 chain c3]
