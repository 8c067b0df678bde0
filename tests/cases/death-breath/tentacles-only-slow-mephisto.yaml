format: 1
title: Tentacles only slow Mephisto
rules: [Z6.5]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: mephisto}
board:
  - {at: c3, player: red, tile: gripper}
  - {at: d2, player: blue, tile: hq, facing: south-west, markers: [tentacles]}
  - {at: e1, player: red, tile: anomaly, facing: south-east}
  - {at: d3, player: red, tile: beast, facing: north}
  - {at: a1, player: blue, tile: accelerator}
outcomes:
  - {destroyed: [c3], wounds: {d2: 2, d3: 1}}
