format: 1
title: Objects attack and grant by their edges
rules: [D2.1]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: red-object}
  - {at: c4, player: red, tile: blue-object, facing: south}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 3}}
