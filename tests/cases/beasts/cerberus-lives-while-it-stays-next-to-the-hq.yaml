format: 1
title: Cerberus lives while it stays next to the HQ
rules: [BE1.3]
players:
  - {id: red, faction: beasts, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: cerberus}
actions:
  - move c4 b3 north
expect:
  board: {b3: {tile: cerberus}}
