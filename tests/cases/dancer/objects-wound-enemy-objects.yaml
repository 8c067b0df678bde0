format: 1
title: Objects wound enemy Objects
rules: [D2.2]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: dancer}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: blue-object, facing: south}
outcomes:
  - {destroyed: [], wounds: {c2: 2, c3: 2}}
