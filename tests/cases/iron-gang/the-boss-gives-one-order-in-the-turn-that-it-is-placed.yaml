format: 1
title: The Boss gives one order in the turn that it is placed
rules: [IG1.3]
players:
  - {id: red, faction: iron-gang, hand: [boss], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: mountain}
  - {at: c5, player: red, tile: mountain}
  - {at: c3, player: blue, tile: blocker}
actions:
  - place boss a1 north
  - use c1 chain c3
expect:
  board: {c3: {wounds: 1}}
  illegal: [use c1 chain c3]
