format: 1
title: Paralysis does not stop a relay
rules: [DM2.3]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: sharrash}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: c3, player: red, tile: fireblast, facing: north-east, markers: [paralysis]}
  - {at: e1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {e1: 2}}
