format: 1
title: A loop of nets and supply leaves all free
rules: [UR1.5]
players:
  - {id: red, faction: uranopolis, pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: red, tile: electro-net-fighter, facing: north-east}
  - {at: c4, player: red, tile: transport}
  - {at: d3, player: blue, tile: net-fighter, facing: south-west}
actions: []
expect:
  board: {c3: {netted: false}, c4: {netted: false}, d3: {netted: false}}
