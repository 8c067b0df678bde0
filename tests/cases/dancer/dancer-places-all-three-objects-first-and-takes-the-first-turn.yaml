format: 1
title: Dancer places all three Objects first and takes the first turn
rules: [D1.1, D1.2]
players:
  - {id: red, faction: moloch, pile: [hybrid, guard]}
  - {id: blue, faction: dancer, pile: [move, battle]}
board: []
turn: 0
actions:
  - place blue-object a1 north
  - place red-object c3 south
  - place yellow-object e1 north
  - place hq c5 north
expect:
  to-move: blue
  turn: 1
  health: {blue: 10, red: 20}
  hand: {blue: [move]}
