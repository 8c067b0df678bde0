format: 1
title: A Tripler sends one shot three ways
rules: [DM2.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: c3, player: red, tile: tripler}
  - {at: c1, player: blue, tile: hq}
  - {at: e1, player: blue, tile: blocker}
  - {at: a1, player: blue, tile: blocker, facing: south}
outcomes:
  - {destroyed: [], wounds: {c1: 2, e1: 2, a1: 2}}
