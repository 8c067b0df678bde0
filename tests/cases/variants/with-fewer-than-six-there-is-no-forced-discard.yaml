format: 1
title: With fewer than six there is no forced discard
rules: [V7.2, V7.6]
players:
  - {id: red, faction: borgo, pile: [mutant, mutant, claws, claws, battle]}
  - {id: blue, faction: moloch, pile: []}
board: []
options: [reinforcement]
actions: []
expect:
  legal: [end]
  illegal: [play battle]
