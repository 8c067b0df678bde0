format: 1
title: An Object and an HQ wound each other
rules: [D2.2]
players:
  - {id: red, faction: dancer}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c2: 2, c3: 1}}
