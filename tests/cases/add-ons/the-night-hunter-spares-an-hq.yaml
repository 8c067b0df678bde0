format: 1
title: The Night Hunter spares an HQ
rules: [AD2.4]
players:
  - {id: red, faction: moloch, add-ons: [night-hunter], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: night-hunter}
  - {at: c4, player: blue, tile: hq}
expect:
  illegal: [use c3 night-kill]
