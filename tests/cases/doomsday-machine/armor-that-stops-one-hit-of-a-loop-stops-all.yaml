format: 1
title: Armor that stops one hit of a loop stops all
rules: [DM2.5]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: gauss-cannon}
  - {at: c3, player: red, tile: fireblast}
  - {at: c1, player: red, tile: fireblast, facing: south-east}
  - {at: e1, player: red, tile: doom-net-fighter, facing: south-west}
  - {at: c2, player: blue, tile: blocker, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
