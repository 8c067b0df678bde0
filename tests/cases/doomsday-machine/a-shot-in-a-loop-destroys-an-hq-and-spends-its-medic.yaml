format: 1
title: A shot in a loop destroys an HQ and spends its medic
rules: [DM2.5]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: gauss-cannon}
  - {at: c3, player: red, tile: fireblast}
  - {at: c1, player: red, tile: fireblast, facing: south-east}
  - {at: e1, player: red, tile: doom-net-fighter, facing: south-west}
  - {at: c2, player: blue, tile: hq}
  - {at: b1, player: blue, tile: medic, facing: south-east}
outcomes:
  - {destroyed: [b1, c2], wounds: {}}
