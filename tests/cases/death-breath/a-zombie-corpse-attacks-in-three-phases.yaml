format: 1
title: A zombie Corpse attacks in three phases
rules: [Z3.2]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: corpse, markers: [zombie]}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c2: 3}}
