format: 1
title: In a duel each may take two Mercenaries
rules: [AD1.1]
players:
  - {id: red, faction: moloch, add-ons: [mercenaries], picks: [mercenaries/gunner, mercenaries/rifleman], pile: []}
  - {id: blue, faction: borgo, picks: [], pile: []}
board:
  - {at: a1, player: red, tile: hq}
expect:
  aside: {red: [gunner, rifleman], blue: []}
