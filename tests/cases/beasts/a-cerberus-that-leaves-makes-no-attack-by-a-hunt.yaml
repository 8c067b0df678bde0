format: 1
title: A Cerberus that leaves makes no attack by a Hunt
rules: [BE1.4]
players:
  - {id: red, faction: beasts, hand: [hunt], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c2, player: red, tile: hq}
  - {at: c3, player: red, tile: cerberus}
  - {at: c5, player: blue, tile: blocker}
actions:
  - play hunt c3 c4 north
expect:
  board: {c4: null, c5: {wounds: 0}}
  legal: [end]
