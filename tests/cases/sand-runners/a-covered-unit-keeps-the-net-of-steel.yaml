format: 1
title: A covered unit keeps the Net of Steel
rules: [SR3.5]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: steel-police, pile: []}
board:
  - {at: a1, player: blue, tile: hq}
  - {at: c3, player: red, tile: hammer, markers: [{marker: net-of-steel, player: blue, from: a1}]}
actions:
  - play sandstorm c3
expect:
  board: {c3: {markers: [net-of-steel]}}
