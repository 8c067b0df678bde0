format: 1
title: A Mercenary is its player's unit
rules: [AD1.3]
players:
  - {id: red, faction: moloch, add-ons: [mercenaries]}
  - {id: blue, faction: borgo}
board:
  - {at: c5, player: red, tile: gunner, facing: north-east}
  - {at: c4, player: red, tile: hq}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 3}}
