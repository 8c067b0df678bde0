format: 1
title: Agony strikes when the unit is destroyed before its turn
rules: [BE3.1]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: urchin, facing: north-east}
  - {at: c2, player: blue, tile: hunter-killer, facing: south}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
