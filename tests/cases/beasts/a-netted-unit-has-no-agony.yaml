format: 1
title: A netted unit has no Agony
rules: [BE3.3]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: urchin, facing: north-east}
  - {at: c2, player: blue, tile: hunter-killer, facing: south}
  - {at: c4, player: blue, tile: net-fighter}
outcomes:
  - {destroyed: [c3], wounds: {}}
