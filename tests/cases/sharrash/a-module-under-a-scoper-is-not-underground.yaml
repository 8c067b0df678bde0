format: 1
title: A module under a Scoper is not underground
rules: [SH1.3]
players:
  - {id: red, faction: sharrash, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: red, tile: officer}
  - {at: c1, player: blue, tile: scoper}
  - {at: d3, player: red, tile: beast}
actions: []
expect:
  illegal: [use c3 underground-castling c2, use c3 underground-castling d3]
