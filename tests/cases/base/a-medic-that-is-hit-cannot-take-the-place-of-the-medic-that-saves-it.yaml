format: 1
title: A Medic that is hit cannot take the place of the Medic that saves it
rules: [R8.3, R8.4]
players:
  - {id: red, faction: moloch}
  - {id: blue, faction: outpost}
board:
  - {at: c1, player: red, tile: hybrid, facing: south}
  - {at: c3, player: blue, tile: medic, facing: south}
  - {at: c4, player: blue, tile: medic}
outcomes:
  - {destroyed: [c4], wounds: {}}
