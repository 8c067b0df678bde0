format: 1
title: A charge removes the kill mark and leaves none
rules: [Z4.3]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: beast}
  - {at: c2, player: blue, tile: scout}
actions:
  - play battle
  - accept
expect:
  to-move: blue
  board: {c2: {tile: beast, markers: []}, c3: null}
  pool: {red: [beast]}
