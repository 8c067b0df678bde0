format: 1
title: A Saboteur slows an Object
rules: [D2.4]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: blue-object, wounds: 8}
  - {at: c2, player: blue, tile: saboteur}
  - {at: d2, player: blue, tile: runner, facing: north-west}
  - {at: b2, player: blue, tile: runner, facing: south}
outcomes:
  - {destroyed: [c3], wounds: {}}
