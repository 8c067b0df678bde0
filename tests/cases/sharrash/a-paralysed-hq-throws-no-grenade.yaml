format: 1
title: A paralysed HQ throws no Grenade
rules: [SH2.1]
players:
  - {id: red, faction: borgo, hand: [grenade], pile: []}
  - {id: blue, faction: sharrash, pile: []}
board:
  - {at: c3, player: red, tile: hq, markers: [paralysis]}
  - {at: c4, player: blue, tile: beast}
actions: []
expect:
  illegal: [play grenade c4]
