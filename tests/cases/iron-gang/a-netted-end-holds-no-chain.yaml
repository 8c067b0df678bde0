format: 1
title: A netted end holds no Chain
rules: [IG2.1]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
  - {at: b4, player: blue, tile: net-fighter, facing: south-east}
actions:
  - play order 2
expect:
  illegal: [use c1 chain c3, use c5 chain c3]
