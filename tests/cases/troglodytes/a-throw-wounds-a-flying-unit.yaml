format: 1
title: A throw wounds a flying unit
rules: [TR3.3]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: beasts}
board:
  - {at: c3, player: red, tile: kids}
  - {at: a2, player: blue, tile: vulture}
outcomes:
  - {destroyed: [a2], wounds: {}}
