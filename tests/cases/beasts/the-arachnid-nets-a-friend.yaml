format: 1
title: The Arachnid nets a friend
rules: [BE2.3]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: arachnid}
  - {at: c2, player: red, tile: acid-spit, facing: north-east}
  - {at: c1, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {}}
