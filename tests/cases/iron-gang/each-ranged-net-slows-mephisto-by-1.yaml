format: 1
title: Each Ranged Net slows Mephisto by 1
rules: [IG3.5]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: mephisto}
board:
  - {at: c3, player: blue, tile: hq, markers: [ranged-net]}
  - {at: c2, player: red, tile: lumberjack}
  - {at: d2, player: red, tile: fanatic, facing: north-east}
outcomes:
  - {destroyed: [c2, d2], wounds: {c3: 2}}
