format: 1
title: Tentacles come off an Object that is given a Move
rules: [D5.3]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: death-breath, pile: []}
board:
  - {at: c3, player: red, tile: blue-object, markers: [tentacles]}
  - {at: c2, player: blue, tile: gripper, facing: south-east}
actions:
  - play move c3 c3 south
expect:
  board: {c3: {wounds: 1, netted: false, markers: []}}
