format: 1
title: A foundation does not help to fill the board
rules: [F2.1, NJ3.1]
players:
  - {id: red, faction: neojungle, hand: [medic], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: roots}
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: a2, player: red, tile: wall-of-trees}
  - {at: a3, player: red, tile: wall-of-trees}
  - {at: b1, player: red, tile: wall-of-trees}
  - {at: b2, player: red, tile: wall-of-trees}
  - {at: b3, player: red, tile: wall-of-trees}
  - {at: b4, player: red, tile: wall-of-trees}
  - {at: c1, player: red, tile: wall-of-trees}
  - {at: c4, player: red, tile: wall-of-trees}
  - {at: c5, player: red, tile: wall-of-trees}
  - {at: d1, player: red, tile: wall-of-trees}
  - {at: d2, player: red, tile: wall-of-trees}
  - {at: d3, player: red, tile: wall-of-trees}
  - {at: d4, player: red, tile: wall-of-trees}
  - {at: e1, player: red, tile: wall-of-trees}
  - {at: e2, player: red, tile: wall-of-trees}
actions:
  - place medic c2 north
expect:
  to-move: red
  foundations: {c3: {tile: roots}}
  result: null
