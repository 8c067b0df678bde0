format: 1
title: Any tentacle keeps the marker
rules: [Z6.3]
players:
  - {id: red, faction: death-breath, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: gripper}
  - {at: e2, player: red, tile: gripper, facing: south-west}
  - {at: d2, player: blue, tile: hq, markers: [tentacles]}
actions:
  - use c3 rotation south
expect:
  board: {d2: {markers: [tentacles]}}
