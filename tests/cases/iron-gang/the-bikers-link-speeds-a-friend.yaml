format: 1
title: The Biker's link speeds a friend
rules: [IG6.1]
players:
  - {id: red, faction: iron-gang}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: biker, facing: south}
  - {at: c3, player: red, tile: mountain}
  - {at: c2, player: blue, tile: ripper, facing: south}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
