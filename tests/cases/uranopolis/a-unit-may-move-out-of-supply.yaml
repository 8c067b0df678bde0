format: 1
title: A unit may move out of supply
rules: [UR1.3]
players:
  - {id: red, faction: uranopolis, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: inferno}
  - {at: c4, player: red, tile: transport}
actions:
  - move c3 c2 north
expect:
  board: {c2: {netted: true}}
