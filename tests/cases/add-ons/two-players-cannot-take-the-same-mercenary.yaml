format: 1
title: Two players cannot take the same Mercenary
rules: [AD1.1]
players:
  - {id: red, faction: moloch, add-ons: [mercenaries], picks: [mercenaries/gunner], pile: []}
  - {id: blue, faction: borgo, picks: [mercenaries/gunner], pile: []}
board:
  - {at: a1, player: red, tile: hq}
expect:
  refused: true
