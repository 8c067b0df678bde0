format: 1
title: A unit carries one paralysis marker
rules: [SH2.4]
players:
  - {id: red, faction: sharrash, hand: [paralysis], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: ripper, markers: [paralysis]}
  - {at: c2, player: blue, tile: ripper}
actions: []
expect:
  legal: [play paralysis c2]
  illegal: [play paralysis c3]
