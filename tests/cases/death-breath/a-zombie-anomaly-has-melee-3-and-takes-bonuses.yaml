format: 1
title: A zombie Anomaly has melee 3, and takes bonuses
rules: [Z3.2]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: anomaly, facing: south-west, markers: [zombie]}
  - {at: c4, player: red, tile: officer}
  - {at: c2, player: blue, tile: hq}
  - {at: d1, player: red, tile: anomaly, facing: south-east}
outcomes:
  - {destroyed: [c3, d1], wounds: {c2: 5}}
