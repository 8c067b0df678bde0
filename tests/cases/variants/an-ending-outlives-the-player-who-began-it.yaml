format: 1
title: An ending outlives the player who began it
rules: [V2.3]
players:
  - {id: red, faction: borgo, pile: [mutant]}
  - {id: blue, faction: moloch, hand: [blocker], pile: []}
  - {id: green, faction: dancer, hand: [action], pile: []}
board:
  - {at: a1, player: red, tile: hq, wounds: 19}
  - {at: a2, player: green, tile: blue-object}
  - {at: e3, player: blue, tile: hq}
actions:
  - end
  - end
  - play action a2 north
  - end
expect:
  result: {winners: [blue]}
  out: {red: true}
