format: 1
title: Friendly Fire hits a friend and the own HQ
rules: [BE2.1]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: ram}
  - {at: c2, player: red, tile: hq}
  - {at: c4, player: red, tile: officer, facing: south}
outcomes:
  - {destroyed: [c4], wounds: {c2: 2}}
