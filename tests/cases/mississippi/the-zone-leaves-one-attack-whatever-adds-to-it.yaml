format: 1
title: The Zone leaves one attack whatever adds to it
rules: [MI4.2]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: outpost}
board:
  - {at: c2, player: red, tile: zone, facing: south}
  - {at: c3, player: blue, tile: commando, facing: north-east}
  - {at: c5, player: red, tile: hq}
  - {at: d2, player: blue, tile: hq}
  - {at: b3, player: blue, tile: scout, facing: north-east}
outcomes:
  - {destroyed: [], wounds: {c2: 1, c5: 1}}
