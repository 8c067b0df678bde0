format: 1
title: The marker returns when the HQ is netted
rules: [SP1.2]
players:
  - {id: red, faction: moloch, hand: [net-fighter], pile: []}
  - {id: blue, faction: steel-police, pile: []}
board:
  - {at: a1, player: blue, tile: hq}
  - {at: e3, player: red, tile: ripper, markers: [{marker: net-of-steel, from: a1}]}
actions:
  - place net-fighter a2 north
expect:
  board: {e3: {markers: [], netted: false}}
