format: 1
title: A shot passes over a netted relay
rules: [DM2.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: b3, player: blue, tile: net-fighter, facing: north-east}
  - {at: c1, player: blue, tile: hq}
  - {at: e1, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
