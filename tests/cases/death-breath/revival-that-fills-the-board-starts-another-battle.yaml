format: 1
title: Revival that fills the board starts another battle
rules: [Z2.5]
players:
  - {id: red, faction: death-breath, hand: [scout], pool: [gripper], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: gripper}
  - {at: c2, player: blue, tile: scout}
  - {at: c1, player: blue, tile: blocker}
  - {at: a2, player: red, tile: scout}
  - {at: a3, player: red, tile: scout}
  - {at: b1, player: red, tile: scout}
  - {at: b2, player: red, tile: scout}
  - {at: b3, player: red, tile: scout}
  - {at: b4, player: red, tile: scout}
  - {at: c4, player: red, tile: scout}
  - {at: c5, player: red, tile: scout}
  - {at: d1, player: red, tile: scout}
  - {at: d2, player: red, tile: scout}
  - {at: d3, player: red, tile: scout}
  - {at: d4, player: red, tile: scout}
  - {at: e1, player: red, tile: scout}
  - {at: e2, player: red, tile: scout}
actions:
  - place scout e3 north
  - accept
  - face north
expect:
  board: {c1: null, c2: {tile: gripper}}
  to-move: blue
