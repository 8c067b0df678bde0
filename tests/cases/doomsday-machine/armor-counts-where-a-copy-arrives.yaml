format: 1
title: Armor counts where a copy arrives
rules: [DM2.4]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: e1, player: blue, tile: blocker, facing: south-west}
outcomes:
  - {destroyed: [], wounds: {e1: 1}}
