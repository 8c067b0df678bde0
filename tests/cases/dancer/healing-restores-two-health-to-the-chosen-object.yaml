format: 1
title: Healing restores two health to the chosen Object
rules: [D3.3]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object, wounds: 1}
  - {at: c4, player: red, tile: red-object, wounds: 5}
actions:
  - play action c3 south
  - choose c4
expect:
  board: {c3: {wounds: 1}, c4: {wounds: 3}}
