format: 1
title: A Ranged Net keeps to the line of its edge
rules: [IG3.1]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: ranged-net-fighter, facing: south-east}
  - {at: c3, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: hq}
  - {at: b2, player: blue, tile: ripper}
  - {at: b4, player: blue, tile: hybrid}
actions:
  - play order 2
expect:
  illegal: [use c5 ranged-net b4]
  board: {b4: {netted: false}}
