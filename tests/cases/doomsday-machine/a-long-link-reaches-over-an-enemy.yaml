format: 1
title: A long link reaches over an enemy
rules: [DM3.1, DM5.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: main-war-processor}
  - {at: c4, player: blue, tile: blocker}
  - {at: c3, player: red, tile: delta-shooter}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 4}}
