format: 1
title: Mephisto wounds an HQ that cannot wound it
rules: [M1.1, M1.2]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
