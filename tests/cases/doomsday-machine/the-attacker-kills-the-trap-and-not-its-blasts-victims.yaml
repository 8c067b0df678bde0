format: 1
title: The attacker kills the Trap and not its blast's victims
rules: [DM4.6]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: death-breath}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c2, player: blue, tile: beast, facing: south}
  - {at: c4, player: red, tile: scout}
outcomes:
  - {destroyed: [c3, c4], wounds: {c2: 1}}
  - {destroyed: [c3, c4], wounds: {c3: 1}, moved: {c2: c3}}
