format: 1
title: A controlled Cerberus lives by its own HQ
rules: [BE1.3]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: beasts, pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c4, player: blue, tile: cerberus}
  - {at: c5, player: red, tile: agitator}
  - {at: a1, player: red, tile: guard}
to-move: red
actions:
  - end
expect:
  board: {c4: {controller: red}}
