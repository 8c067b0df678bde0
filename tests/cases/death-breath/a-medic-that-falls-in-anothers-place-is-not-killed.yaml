format: 1
title: A Medic that falls in another's place is not killed
rules: [Z2.1]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: scout}
  - {at: c1, player: blue, tile: medic, facing: south}
actions:
  - play battle
expect:
  to-move: blue
  board: {c1: null}
  pool: {red: [beast]}
