format: 1
title: A tentacle that faces a net cannot place the marker
rules: [Z6.4]
players:
  - {id: red, faction: death-breath, pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: red, tile: gripper}
  - {at: d2, player: blue, tile: net-fighter, facing: south-west}
actions: []
expect:
  board: {c3: {netted: true}}
  illegal: [use c3 tentacle d2]
