format: 1
title: Whoever pushes a neutral unit chooses its cell
rules: [AD3.1]
players:
  - {id: red, faction: moloch, add-ons: [assassin], hand: [push-back], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: blue, tile: assassin/assassin}
  - {at: c4, player: red, tile: blocker}
actions:
  - play push-back c4 c3
expect:
  to-move: red
  legal: [retreat c2]
