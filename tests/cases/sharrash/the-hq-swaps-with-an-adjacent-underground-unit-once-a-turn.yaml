format: 1
title: The HQ swaps with an adjacent underground unit once a turn
rules: [SH1.1]
players:
  - {id: red, faction: sharrash, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: red, tile: officer, facing: south-east}
  - {at: d2, player: red, tile: beast}
  - {at: b2, player: red, tile: scout}
actions:
  - use c3 underground-castling c2
expect:
  board: {c2: {tile: hq}, c3: {tile: officer, facing: south-east}}
  illegal: [use c2 underground-castling b2]
