format: 1
title: An explosion from another cell does not set the Trap off
rules: [DM4.3]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: b2, player: blue, tile: clown}
  - {at: d3, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [b2, c3], wounds: {}}
