format: 1
title: A Scoper stops Healing
rules: [D2.5]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object, wounds: 3}
  - {at: b3, player: blue, tile: scoper}
actions: []
expect:
  illegal: [play action c3 south]
  legal: [end]
