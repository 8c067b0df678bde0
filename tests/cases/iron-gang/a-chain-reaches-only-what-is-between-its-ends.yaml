format: 1
title: A Chain reaches only what is between its ends
rules: [IG2.2]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c3, player: red, tile: mountain}
  - {at: c2, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: blocker}
actions:
  - play order 2
expect:
  legal: [use c1 chain c2]
  illegal: [use c1 chain c4, use c3 chain c4]
