format: 1
title: A throw is not reflected
rules: [TR3.3]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: steel-police}
board:
  - {at: c3, player: red, tile: kids}
  - {at: a2, player: blue, tile: judge, facing: south-west}
outcomes:
  - {destroyed: [a2], wounds: {}}
