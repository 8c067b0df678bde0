format: 1
title: A piercing shot hits before the relay and along its copy
rules: [DM2.2, DM5.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: gauss-cannon}
  - {at: c4, player: blue, tile: blocker}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: c1, player: blue, tile: hq}
  - {at: d2, player: blue, tile: blocker}
  - {at: e1, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c4: 1, d2: 1, e1: 1}}
