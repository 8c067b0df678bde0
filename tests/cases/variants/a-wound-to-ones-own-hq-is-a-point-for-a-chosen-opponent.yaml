format: 1
title: A wound to one's own HQ is a point for a chosen opponent
rules: [V3.3]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: borgo, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: clown}
  - {at: c4, player: red, tile: hq}
mode: points
actions:
  - play battle
  - accept
  - choose green
expect:
  score: {red: 0, blue: 0, green: 1}
