format: 1
title: Everyone else is an enemy
rules: [V1.2]
players:
  - {id: red, faction: borgo}
  - {id: blue, faction: moloch}
  - {id: green, faction: outpost}
board:
  - {at: c3, player: red, tile: mutant}
  - {at: c2, player: blue, tile: scout}
  - {at: d2, player: green, tile: scout}
outcomes:
  - {destroyed: [c2, d2], wounds: {}}
