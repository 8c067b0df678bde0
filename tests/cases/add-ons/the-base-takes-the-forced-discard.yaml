format: 1
title: The Base takes the forced discard
rules: [AD4.2]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: [move, battle, ripper, hybrid, move]}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions:
  - use base ripper
expect:
  aside: {red: [ripper]}
  discards: {red: []}
  reserve: {red: [medic-card, tactic]}
  legal: [end]
