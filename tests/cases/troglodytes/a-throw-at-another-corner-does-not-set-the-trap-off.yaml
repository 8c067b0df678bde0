format: 1
title: A throw at another corner does not set the Trap off
rules: [TR3.4]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: doomsday-machine}
board:
  - {at: c3, player: red, tile: kids}
  - {at: a2, player: blue, tile: trap, facing: south}
  - {at: a1, player: blue, tile: tripler}
outcomes:
  - {destroyed: [a2], wounds: {}}
