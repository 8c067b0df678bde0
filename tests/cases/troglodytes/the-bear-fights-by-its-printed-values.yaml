format: 1
title: The Bear fights by its printed values
rules: [TR5.1]
players:
  - {id: red, faction: troglodytes}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: bear}
  - {at: c4, player: blue, tile: blocker, wounds: 1}
outcomes:
  - {destroyed: [], wounds: {c4: 2}}
