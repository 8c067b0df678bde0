format: 1
title: A unit uses an ally's Transport in its own player's turn only
rules: [V4.2, V4.3]
players:
  - {id: red, faction: outpost, hand: [sniper, move], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: hegemony, pile: []}
  - {id: gold, faction: borgo, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c4, player: green, tile: transport}
  - {at: c5, player: green, tile: runner}
mode: teams
actions: []
expect:
  legal: [move c3 c2 north]
  illegal: [move c5 b4 north, play move c5 b4 north, play sniper c4]
