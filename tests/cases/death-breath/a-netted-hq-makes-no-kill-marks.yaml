format: 1
title: A netted HQ makes no kill marks
rules: [Z2.2]
players:
  - {id: red, faction: death-breath, hand: [battle], pool: [beast], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: blue, tile: net-fighter, facing: north}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: scout}
actions:
  - play battle
expect:
  to-move: blue
  board: {c2: null}
