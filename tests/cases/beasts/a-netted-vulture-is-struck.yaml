format: 1
title: A netted Vulture is struck
rules: [BE4.1]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: vulture}
  - {at: c2, player: blue, tile: ripper, facing: south}
  - {at: c4, player: blue, tile: net-fighter}
outcomes:
  - {destroyed: [c3], wounds: {}}
