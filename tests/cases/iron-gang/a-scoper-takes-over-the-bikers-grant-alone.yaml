format: 1
title: A Scoper takes over the Biker's grant alone
rules: [IG6.1]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: outpost}
board:
  - {at: c4, player: red, tile: biker, facing: south}
  - {at: b4, player: blue, tile: scoper}
  - {at: c3, player: blue, tile: runner, facing: north-east}
  - {at: c2, player: red, tile: fanatic, facing: south-west}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
