format: 1
title: Agony has its bonuses, and a medic works on it
rules: [BE3.4]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: urchin, facing: north-east}
  - {at: c4, player: red, tile: officer}
  - {at: c2, player: blue, tile: blocker}
  - {at: b2, player: blue, tile: hunter-killer, facing: south-east}
  - {at: a1, player: blue, tile: medic, facing: south-east}
outcomes:
  - {destroyed: [a1, c3], wounds: {c2: 2}}
