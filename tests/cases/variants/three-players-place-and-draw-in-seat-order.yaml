format: 1
title: Three players place and draw in seat order
rules: [V1.1, V1.3]
players:
  - {id: red, faction: borgo, pile: [mutant, claws]}
  - {id: blue, faction: moloch, pile: [guard, ripper, scout]}
  - {id: green, faction: outpost, pile: [hmg, scout, medic, move]}
board: []
turn: 0
actions:
  - place hq a1 north
  - place hq c3 north
  - place hq e3 north
  - end
  - end
expect:
  to-move: green
  hand: {red: [mutant], blue: [guard, ripper], green: [hmg, scout, medic]}
  illegal: [end]
