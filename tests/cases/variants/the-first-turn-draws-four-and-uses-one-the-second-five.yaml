format: 1
title: The first turn draws four and uses one, the second five
rules: [V7.3]
players:
  - {id: red, faction: borgo, pile: [mutant, mutant, claws, claws, scout]}
  - {id: blue, faction: moloch, pile: [guard, ripper, scout, medic, brain, mother]}
board: []
options: [reinforcement]
turn: 1
actions:
  - place mutant c3 north
  - end
  - place guard a1 north
expect:
  hand: {red: [mutant, claws, claws], blue: [ripper, scout, medic, brain]}
  legal: [place ripper a2 north]
