format: 1
title: One unit can carry both Ranged Nets, and there is no third
rules: [IG3.2]
players:
  - {id: red, faction: iron-gang, hand: [order, order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: ranged-net-fighter, facing: south-east}
  - {at: c3, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: hq}
  - {at: b2, player: blue, tile: ripper}
  - {at: e3, player: red, tile: boss}
actions:
  - use c5 ranged-net c1
  - play order 2
  - use c5 ranged-net c1
  - play order 2
expect:
  board: {c1: {markers: [ranged-net, ranged-net]}}
  illegal: [use c5 ranged-net c3]
