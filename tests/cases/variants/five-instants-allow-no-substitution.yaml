format: 1
title: Five instants allow no substitution
rules: [V7.7]
players:
  - {id: red, faction: borgo, add-ons: [footballers], hand: [move, move], pile: [battle, battle, grenade]}
  - {id: blue, faction: moloch, pile: []}
board: []
options: [reinforcement]
actions: []
expect:
  illegal: [substitute move attacker]
