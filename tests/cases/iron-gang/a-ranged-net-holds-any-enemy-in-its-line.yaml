format: 1
title: A Ranged Net holds any enemy in its line
rules: [IG3.1]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: ranged-net-fighter, facing: south-east}
  - {at: c3, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: hq}
  - {at: b2, player: blue, tile: ripper}
actions:
  - play order 2
  - use c5 ranged-net c1
expect:
  board: {c1: {netted: true}, c3: {netted: false}}
