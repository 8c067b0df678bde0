format: 1
title: A medic cancels a Chain
rules: [IG2.3]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
  - {at: b3, player: blue, tile: medic, facing: north-east}
actions:
  - play order 2
  - use c1 chain c3
expect:
  board: {c3: {wounds: 0}, b3: null}
