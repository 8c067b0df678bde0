format: 1
title: A medic cancels one of two copies
rules: [DM2.4]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: delta-shooter}
  - {at: c3, player: red, tile: tripler}
  - {at: d2, player: red, tile: fireblast, facing: north-west}
  - {at: c2, player: blue, tile: hq}
  - {at: c1, player: blue, tile: medic, facing: south}
outcomes:
  - {destroyed: [c1], wounds: {c2: 2, c3: 1, d2: 1}}
