format: 1
title: The Assassin works after the last tile
rules: [AD3.3]
players:
  - {id: red, faction: moloch, add-ons: [assassin], pile: [battle]}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: blue, tile: assassin/assassin}
  - {at: c4, player: blue, tile: hq}
expect:
  legal: [use c3 contract]
  illegal: [play battle]
