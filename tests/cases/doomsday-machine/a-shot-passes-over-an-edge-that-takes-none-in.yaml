format: 1
title: A shot passes over an edge that takes none in
rules: [DM2.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: c3, player: red, tile: tripler, facing: south-east}
  - {at: c1, player: blue, tile: hq}
  - {at: e3, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
