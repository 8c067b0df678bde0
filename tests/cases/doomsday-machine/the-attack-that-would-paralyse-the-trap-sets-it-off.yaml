format: 1
title: The attack that would paralyse the Trap sets it off
rules: [DM4.5]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: sharrash}
board:
  - {at: c3, player: red, tile: trap}
  - {at: c2, player: blue, tile: mutant, facing: south}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
