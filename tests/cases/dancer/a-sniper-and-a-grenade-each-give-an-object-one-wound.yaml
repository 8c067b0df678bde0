format: 1
title: A Sniper and a Grenade each give an Object one wound
rules: [D2.3]
players:
  - {id: red, faction: borgo, hand: [grenade], pile: []}
  - {id: blue, faction: dancer, pile: []}
  - {id: green, faction: outpost, hand: [sniper], pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: red-object}
  - {at: e3, player: green, tile: hq}
actions:
  - play grenade c2
  - end
  - play sniper c2
expect:
  board: {c2: {wounds: 2}}
