format: 1
title: A Cerberus that leaves still sets off a Mine
rules: [BE1.4]
players:
  - {id: red, faction: beasts, pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: cerberus}
  - {at: c5, player: blue, tile: mine}
actions:
  - move c4 c5 north
expect:
  board: {c5: null}
  foundations: {c5: null}
