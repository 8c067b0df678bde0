format: 1
title: An attack at its edge sets the Trap off
rules: [DM4.1, DM4.6]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: d3, player: blue, tile: hq}
  - {at: b3, player: red, tile: tripler}
outcomes:
  - {destroyed: [c3], wounds: {d3: 1, b3: 1}}
