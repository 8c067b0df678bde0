format: 1
title: Poisoning does not set the Trap off
rules: [DM4.4]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: mississippi}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c2, player: blue, tile: poisoner, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
