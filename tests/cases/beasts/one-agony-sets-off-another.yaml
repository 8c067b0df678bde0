format: 1
title: One Agony sets off another
rules: [BE3.4]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: bug, facing: south}
  - {at: c2, player: red, tile: urchin, facing: north-east}
  - {at: c1, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: hunter-killer}
outcomes:
  - {destroyed: [c2, c3], wounds: {c1: 1}}
