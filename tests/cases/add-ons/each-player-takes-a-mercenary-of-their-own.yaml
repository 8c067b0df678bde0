format: 1
title: Each player takes a Mercenary of their own
rules: [AD1.1]
players:
  - {id: red, faction: moloch, add-ons: [mercenaries], picks: [mercenaries/gunner], pile: []}
  - {id: blue, faction: borgo, picks: [mercenaries/rifleman], pile: []}
board:
  - {at: a1, player: red, tile: hq}
expect:
  aside: {red: [gunner], blue: [rifleman]}
