format: 1
title: A Muzzle under a Scoper is lost
rules: [M2.7]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: blue, tile: hq}
  - {at: a1, player: red, tile: muzzle}
  - {at: a2, player: blue, tile: scoper}
outcomes:
  - {destroyed: [], wounds: {}}
