format: 1
title: Healing stops at the starting health
rules: [D3.3, D2.1]
players:
  - {id: red, faction: dancer, hand: [action, action], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object, wounds: 1}
actions:
  - play action c3 south
expect:
  board: {c3: {wounds: 0}}
  illegal: [play action c3 south]
