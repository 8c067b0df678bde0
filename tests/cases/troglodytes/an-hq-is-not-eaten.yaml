format: 1
title: An HQ is not eaten
rules: [TR1.1]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c2, player: red, tile: hq}
expect:
  illegal: [use c3 cannibalism c2, use c3 cannibalism.2 c2]
