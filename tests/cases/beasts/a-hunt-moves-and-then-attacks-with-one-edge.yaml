format: 1
title: A Hunt moves and then attacks with one edge
rules: [BE5.1]
players:
  - {id: red, faction: beasts, hand: [hunt], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: ram}
  - {at: c2, player: blue, tile: blocker}
  - {at: d2, player: blue, tile: blocker}
actions:
  - play hunt c4 c3 north
  - accept
  - choose north
expect:
  board: {c2: {wounds: 2}, d2: {wounds: 0}}
  to-move: red
