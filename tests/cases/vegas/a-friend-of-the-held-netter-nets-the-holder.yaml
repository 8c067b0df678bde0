format: 1
title: A friend of the held netter nets the holder
rules: [VE3.2]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: net-fighter, facing: south-east}
  - {at: d3, player: blue, tile: net-fighter, facing: south-west}
actions: []
expect:
  board: {c4: {netted: true}, c3: {controller: blue}}
