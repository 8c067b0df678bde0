format: 1
title: Neither an Officer nor armor changes a Chain
rules: [IG2.3]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
  - {at: b1, player: red, tile: officer, facing: north-east}
actions:
  - play order 2
  - use c1 chain c3
expect:
  board: {c3: {wounds: 1}}
