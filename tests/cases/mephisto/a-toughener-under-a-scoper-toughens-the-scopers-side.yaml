format: 1
title: A Toughener under a Scoper toughens the Scoper's side
rules: [M2.7]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: toughener}
  - {at: c2, player: blue, tile: scoper}
  - {at: c1, player: red, tile: hq, facing: south}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
