format: 1
title: A long Medic cancels one hit
rules: [DM3.2]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: medic}
  - {at: c4, player: red, tile: scout}
  - {at: c3, player: red, tile: scout}
  - {at: b3, player: blue, tile: hybrid, facing: south-east}
  - {at: b2, player: blue, tile: hybrid, facing: south-east}
outcomes:
  - {destroyed: [c3, c5], wounds: {}}
  - {destroyed: [c4, c5], wounds: {}}
