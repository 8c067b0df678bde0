format: 1
title: The instant paralyses any enemy but a foundation
rules: [SH2.3]
players:
  - {id: red, faction: sharrash, hand: [paralysis], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c1, player: blue, tile: mine}
actions: []
expect:
  legal: [play paralysis c3]
  illegal: [play paralysis c1]
