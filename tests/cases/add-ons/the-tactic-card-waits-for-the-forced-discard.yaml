format: 1
title: The Tactic card waits for the forced discard
rules: [AD4.4]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: [move, battle, ripper, hybrid]}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: red, tile: blocker}
expect:
  illegal: [play tactic.2]
