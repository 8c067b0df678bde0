format: 1
title: A Mercenary is taken in place of one tile
rules: [AD1.2]
players:
  - {id: red, faction: moloch, add-ons: [mercenaries], picks: [mercenaries/gunner], pile: [move, battle, ripper, hybrid]}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions:
  - choose gunner
expect:
  hand: {red: [gunner, move, battle]}
  aside: {red: []}
