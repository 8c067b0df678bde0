format: 1
title: A medic saves the Trap's neighbour
rules: [DM4.2]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: d3, player: blue, tile: blocker}
  - {at: e3, player: blue, tile: medic, facing: north-west}
outcomes:
  - {destroyed: [c3, e3], wounds: {}}
