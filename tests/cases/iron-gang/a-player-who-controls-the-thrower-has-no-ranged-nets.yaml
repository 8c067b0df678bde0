format: 1
title: A player who controls the thrower has no Ranged Nets
rules: [IG3.4]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: iron-gang, pile: []}
  - {id: green, faction: vegas, pile: []}
  - {id: gold, faction: moloch, pile: []}
board:
  - {at: c5, player: blue, tile: ranged-net-fighter, facing: south-east}
  - {at: c1, player: gold, tile: hq}
mode: teams
actions:
  - play order 2
expect:
  illegal: [use c5 ranged-net c1]
