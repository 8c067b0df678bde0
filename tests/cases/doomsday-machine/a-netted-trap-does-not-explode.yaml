format: 1
title: A netted Trap does not explode
rules: [DM4.5]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: c4, player: blue, tile: net-fighter}
outcomes:
  - {destroyed: [c3], wounds: {}}
