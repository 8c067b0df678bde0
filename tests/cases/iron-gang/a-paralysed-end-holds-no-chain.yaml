format: 1
title: A paralysed end holds no Chain
rules: [IG2.1]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: sharrash, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain, markers: [paralysis]}
  - {at: c3, player: blue, tile: plague}
actions:
  - play order 2
expect:
  illegal: [use c1 chain c3, use c5 chain c3]
