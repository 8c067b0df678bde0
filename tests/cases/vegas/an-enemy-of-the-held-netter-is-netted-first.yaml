format: 1
title: An enemy of the held netter is netted first
rules: [VE3.2]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: neojungle, pile: []}
  - {id: green, faction: neojungle, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: net-fighter, facing: south-east}
  - {at: d3, player: green, tile: net-fighter, facing: south-west}
actions: []
expect:
  board: {c4: {netted: false}, c3: {controller: red}, d3: {netted: true}}
