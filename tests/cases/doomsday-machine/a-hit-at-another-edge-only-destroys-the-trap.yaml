format: 1
title: A hit at another edge only destroys the Trap
rules: [DM4.4]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c5, player: blue, tile: hybrid}
  - {at: d2, player: blue, tile: blocker}
outcomes:
  - {destroyed: [c3], wounds: {}}
