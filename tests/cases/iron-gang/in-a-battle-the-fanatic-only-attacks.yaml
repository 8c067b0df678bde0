format: 1
title: In a battle the Fanatic only attacks
rules: [IG4.1]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: fanatic, facing: north-east}
  - {at: c2, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
