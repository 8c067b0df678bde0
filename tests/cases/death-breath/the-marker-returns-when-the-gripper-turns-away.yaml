format: 1
title: The marker returns when the Gripper turns away
rules: [Z6.3, Z7.1]
players:
  - {id: red, faction: death-breath, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: gripper}
  - {at: d2, player: blue, tile: hq, markers: [tentacles]}
actions:
  - use c3 rotation south
expect:
  board: {d2: {markers: []}, c3: {facing: south}}
  illegal: [use c3 rotation north]
