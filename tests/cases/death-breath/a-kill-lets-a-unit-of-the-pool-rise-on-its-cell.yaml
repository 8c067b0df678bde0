format: 1
title: A kill lets a unit of the pool rise on its cell
rules: [Z2.1, Z2.2, Z2.3, Z3.1]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: scout}
actions:
  - play battle
  - accept
  - face south
expect:
  board: {c2: {tile: beast, player: red, facing: south, wounds: 0, markers: [zombie]}}
  pool: {red: []}
  marked-cells: {}
  to-move: blue
