format: 1
title: Revival may be declined, and then the marks go
rules: [Z2.3]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: scout}
actions:
  - play battle
  - decline
expect:
  to-move: blue
  marked-cells: {}
  pool: {red: [beast]}
