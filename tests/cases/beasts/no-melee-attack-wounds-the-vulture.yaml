format: 1
title: No melee attack wounds the Vulture
rules: [BE4.1]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: beasts, pile: []}
board:
  - {at: c3, player: blue, tile: vulture, facing: south-west}
  - {at: c4, player: red, tile: ripper}
  - {at: c2, player: red, tile: hq}
actions:
  - play battle
expect:
  board: {c3: {wounds: 0}}
