format: 1
title: A reflected blow does not wound the Vulture
rules: [BE4.3]
players:
  - {id: red, faction: beasts, hand: [battle], pile: []}
  - {id: blue, faction: steel-police, pile: []}
board:
  - {at: c3, player: red, tile: vulture, facing: south}
  - {at: c2, player: blue, tile: judge}
actions:
  - play battle
expect:
  board: {c3: {wounds: 0}, c2: {wounds: 0}}
