format: 1
title: The Net of Steel returns when its HQ is covered
rules: [SR3.5]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: steel-police, pile: []}
board:
  - {at: a1, player: blue, tile: hq}
  - {at: c3, player: red, tile: hammer, facing: south-east, markers: [{marker: net-of-steel, player: blue, from: a1}]}
  - {at: c2, player: blue, tile: officer}
actions:
  - play sandstorm a1
expect:
  board: {c2: null, c3: {markers: []}}
