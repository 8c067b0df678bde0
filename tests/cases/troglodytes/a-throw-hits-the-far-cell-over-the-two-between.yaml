format: 1
title: A throw hits the far cell over the two between
rules: [TR3.1]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: kids}
  - {at: a2, player: blue, tile: hq}
  - {at: b2, player: blue, tile: blocker}
  - {at: b3, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {a2: 1}}
