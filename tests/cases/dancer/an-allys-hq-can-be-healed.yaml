format: 1
title: An ally's HQ can be healed
rules: [D3.3]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: borgo, pile: []}
  - {id: gold, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object}
  - {at: c4, player: green, tile: hq, wounds: 3}
mode: teams
actions:
  - play action c3 south
expect:
  board: {c4: {wounds: 1}}
