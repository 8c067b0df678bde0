format: 1
title: Reinforcement draws six, discards one and uses two
rules: [V7.1]
players:
  - {id: red, faction: borgo, pile: [mutant, mutant, claws, claws, scout, officer, medic]}
  - {id: blue, faction: moloch, pile: []}
board: []
options: [reinforcement]
actions:
  - discard scout
  - place mutant c3 north
  - discard claws
expect:
  hand: {red: [mutant, claws, officer]}
  legal: [end]
  illegal: [place claws c2 north, discard claws]
