format: 1
title: An Execution sets Agony off
rules: [BE3.5]
players:
  - {id: red, faction: steel-police, hand: [executioner], pile: []}
  - {id: blue, faction: beasts, pile: []}
board:
  - {at: c3, player: blue, tile: urchin, facing: north-east}
  - {at: c2, player: red, tile: hq}
actions:
  - play executioner c3 north
expect:
  board: {c3: {tile: executioner}, c2: {wounds: 2}}
