format: 1
title: Cerberus dies when the HQ moves away
rules: [BE1.3]
players:
  - {id: red, faction: beasts, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: cerberus}
actions:
  - play move c3 c2 north
expect:
  board: {c4: null}
  discards: {red: [move, cerberus]}
