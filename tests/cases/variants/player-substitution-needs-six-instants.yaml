format: 1
title: Player Substitution needs six instants
rules: [V7.7]
players:
  - {id: red, faction: borgo, add-ons: [footballers], hand: [move, move, move], pile: [battle, battle, grenade, mutant]}
  - {id: blue, faction: moloch, pile: []}
board: []
options: [reinforcement]
actions: []
expect:
  legal: [substitute move attacker]
