format: 1
title: There is no Agony in the phase of the ordinary attack
rules: [BE3.2]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: urchin, facing: north-east}
  - {at: c2, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: ripper}
outcomes:
  - {destroyed: [c3], wounds: {c2: 1}}
