format: 1
title: A Mercenary may be left for later
rules: [AD1.2]
players:
  - {id: red, faction: moloch, add-ons: [mercenaries], picks: [mercenaries/gunner], pile: [move, battle, ripper, hybrid]}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions:
  - decline
expect:
  hand: {red: [move, battle, ripper]}
  aside: {red: [gunner]}
