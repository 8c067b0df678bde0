format: 1
title: A net holds an HQ outside battle too
rules: [R5.1]
players:
  - {id: red, faction: borgo, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
actions: []
expect:
  board: {c3: {netted: true}}
  illegal: [play move c3 c4 north]
