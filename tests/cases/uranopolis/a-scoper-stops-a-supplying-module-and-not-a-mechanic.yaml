format: 1
title: A Scoper stops a supplying module and not a Mechanic
rules: [UR1.4]
players:
  - {id: red, faction: uranopolis, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: inferno}
  - {at: c4, player: red, tile: transport}
  - {at: c5, player: blue, tile: scoper}
  - {at: d4, player: red, tile: mechanic, facing: north}
  - {at: e3, player: red, tile: inferno}
actions: []
expect:
  board: {c3: {netted: true}, e3: {netted: false}}
