format: 1
title: Teams alternate, starting from Dancer, at full health
rules: [V5.1, V5.2]
players:
  - {id: red, faction: borgo, pile: []}
  - {id: blue, faction: dancer, pile: []}
  - {id: green, faction: moloch, pile: []}
  - {id: gold, faction: outpost, pile: []}
board: []
mode: teams
turn: 0
actions:
  - place blue-object a1 north
  - place red-object a2 north
  - place yellow-object a3 north
  - place hq c3 north
  - place hq e1 north
  - place hq e3 north
expect:
  to-move: blue
  board: {c3: {player: green}, e1: {player: gold}, e3: {player: red}}
  health: {red: 20, blue: 10}
