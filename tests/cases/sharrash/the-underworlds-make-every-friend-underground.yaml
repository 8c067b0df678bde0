format: 1
title: The Underworlds make every friend underground
rules: [SH1.2]
players:
  - {id: red, faction: sharrash, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: d2, player: red, tile: beast}
  - {at: a1, player: red, tile: underworlds}
actions: []
expect:
  legal: [use c3 underground-castling d2]
