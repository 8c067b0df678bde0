format: 1
title: Paralysis from the destroying hit does not stop Agony
rules: [BE3.3]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: sharrash}
board:
  - {at: c3, player: red, tile: urchin, facing: north-east}
  - {at: c2, player: blue, tile: mutant, facing: south}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
