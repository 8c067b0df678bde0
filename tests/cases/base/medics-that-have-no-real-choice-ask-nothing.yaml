format: 1
title: Medics that have no real choice ask nothing
rules: [R8.2]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c1, player: red, tile: hybrid, facing: south}
  - {at: c3, player: blue, tile: officer}
  - {at: c4, player: blue, tile: medic}
  - {at: a1, player: red, tile: hybrid, facing: south}
  - {at: a2, player: blue, tile: scout}
  - {at: a3, player: blue, tile: medic}
actions:
  - play battle
expect:
  to-move: blue
  board: {c4: null, a3: null, c3: {wounds: 0}, a2: {wounds: 0}}
  legal: [end]
