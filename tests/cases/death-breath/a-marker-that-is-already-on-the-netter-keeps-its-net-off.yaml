format: 1
title: A marker that is already on the netter keeps its net off
rules: [Z6.4]
players:
  - {id: red, faction: death-breath, hand: [scout], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: red, tile: gripper}
  - {at: d2, player: blue, tile: net-fighter, facing: south-west, markers: [tentacles]}
actions:
  - place scout a1 north
expect:
  board: {c3: {netted: false}, d2: {netted: true}}
