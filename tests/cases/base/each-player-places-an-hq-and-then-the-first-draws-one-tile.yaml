format: 1
title: Each player places an HQ, and then the first draws one tile
rules: [R1.1, R1.2]
players:
  - {id: red, faction: borgo, pile: [mutant, claws]}
  - {id: blue, faction: moloch, pile: []}
board: []
turn: 0
actions:
  - place hq c3 north
  - place hq c2 south
expect:
  to-move: red
  turn: 1
  hand: {red: [mutant]}
  health: {red: 20, blue: 20}
