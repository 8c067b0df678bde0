format: 1
title: No medic is spent on the Trap
rules: [DM4.2]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: c5, player: red, tile: medic}
outcomes:
  - {destroyed: [c3], wounds: {}}
