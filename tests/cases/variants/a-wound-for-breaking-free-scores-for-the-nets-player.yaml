format: 1
title: A wound for breaking free scores for the net's player
rules: [V3.2]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
mode: points
actions:
  - play move c3 c4 north
expect:
  score: {red: 0, blue: 1, green: 0}
