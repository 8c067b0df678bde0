format: 1
title: Under a Scoper the Boss gives its owner no order
rules: [IG1.3]
players:
  - {id: red, faction: iron-gang, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: hq}
  - {at: a1, player: red, tile: boss}
  - {at: a2, player: blue, tile: scoper}
expect:
  illegal: [use c1 chain c3]
