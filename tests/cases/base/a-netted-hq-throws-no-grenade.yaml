format: 1
title: A netted HQ throws no Grenade
rules: [R3.4]
players:
  - {id: red, faction: borgo, hand: [grenade], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
actions: []
expect:
  illegal: [play grenade c2]
