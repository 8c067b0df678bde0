format: 1
title: Bonuses count against a friend
rules: [BE2.2]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: alpha, facing: north-east}
  - {at: c2, player: red, tile: hq}
  - {at: c4, player: red, tile: officer}
outcomes:
  - {destroyed: [], wounds: {c2: 2}}
