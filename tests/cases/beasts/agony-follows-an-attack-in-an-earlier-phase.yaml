format: 1
title: Agony follows an attack in an earlier phase
rules: [BE3.2]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: urchin, facing: north-east}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c2: 2}}
