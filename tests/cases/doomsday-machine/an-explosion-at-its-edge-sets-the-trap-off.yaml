format: 1
title: An explosion at its edge sets the Trap off
rules: [DM4.3]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c2, player: blue, tile: clown}
  - {at: c4, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [c2, c3], wounds: {c4: 1}}
