format: 1
title: A killer that falls can rise on its victim's cell
rules: [Z2.1, Z2.3]
players:
  - {id: red, faction: death-breath, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: hybrid, facing: south}
actions:
  - play battle
  - accept
  - face north
expect:
  board: {c2: {tile: zombie, markers: [zombie]}, c3: null}
