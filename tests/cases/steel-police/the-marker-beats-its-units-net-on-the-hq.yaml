format: 1
title: The marker beats its unit's net on the HQ
rules: [SP1.2]
players:
  - {id: red, faction: steel-police, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: b1, player: red, tile: hq}
  - {at: a2, player: blue, tile: net-fighter, markers: [{marker: net-of-steel, from: b1}]}
actions:
  - play move b1 a1 north
expect:
  board: {a1: {netted: false}, a2: {netted: true}}
