format: 1
title: A unit without power counts as netted
rules: [UR1.1]
players:
  - {id: red, faction: uranopolis, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: inferno}
  - {at: a1, player: red, tile: hq}
  - {at: a2, player: red, tile: inferno}
actions: []
expect:
  board: {c3: {netted: true}, a2: {netted: false}}
  illegal: [play move c3 c2 north]
