format: 1
title: A long link reaches two cells and no more
rules: [DM3.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: officer}
  - {at: c2, player: red, tile: delta-shooter}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 2, c2: 1}}
