format: 1
title: The Base's tile comes back in place of a draw
rules: [AD4.2]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: [move, battle, ripper, hybrid, move]}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions:
  - use base ripper
  - end
  - end
  - choose ripper
expect:
  hand: {red: [move, battle, ripper]}
