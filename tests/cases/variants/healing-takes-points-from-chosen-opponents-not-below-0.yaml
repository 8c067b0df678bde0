format: 1
title: Healing takes points from chosen opponents, not below 0
rules: [V3.4]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: borgo, score: 5, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object}
mode: points
actions:
  - play action c3 south
  - choose blue
  - choose green
expect:
  score: {red: 0, blue: 4, green: 0}
