format: 1
title: Wounds to an HQ are points, and it never falls
rules: [V3.1, V3.2]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: moloch, health: 1, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: hq}
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: green, tile: hq}
mode: points
actions:
  - play battle
expect:
  score: {red: 2, blue: 0}
  board: {c2: {wounds: 0}}
  result: null
