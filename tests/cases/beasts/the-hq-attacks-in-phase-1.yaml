format: 1
title: The HQ attacks in phase 1
rules: [BE1.1]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: protector, facing: south, wounds: 1}
outcomes:
  - {destroyed: [c2], wounds: {c3: 1}}
