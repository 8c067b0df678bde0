format: 1
title: A paralysed unit eats, and a netted one is only eaten
rules: [TR1.2]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: mississippi, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c2, player: red, tile: tundra}
  - {at: c1, player: blue, tile: net-fighter, facing: south}
  - {at: c4, player: blue, tile: paralysis}
expect:
  legal: [use c3 cannibalism c2]
  illegal: [use c2 cannibalism c3]
