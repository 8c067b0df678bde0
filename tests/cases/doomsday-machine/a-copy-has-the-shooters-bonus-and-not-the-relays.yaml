format: 1
title: A copy has the shooter's bonus and not the relay's
rules: [DM2.2, DM2.3]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: b4, player: red, tile: officer, facing: south-east}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: b3, player: red, tile: officer, facing: north-east}
  - {at: e1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {e1: 3}}
