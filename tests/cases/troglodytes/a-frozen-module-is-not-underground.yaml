format: 1
title: A frozen module is not underground
rules: [TR4.1]
players:
  - {id: red, faction: sharrash, pile: []}
  - {id: blue, faction: troglodytes, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: officer}
  - {at: c2, player: red, tile: medic}
  - {at: c5, player: blue, tile: frost, facing: south}
expect:
  legal: [use c3 underground-castling c2]
  illegal: [use c3 underground-castling c4]
