format: 1
title: A Doubled Move takes the HQ two steps
rules: [IG6.2]
players:
  - {id: red, faction: iron-gang, hand: [doubled-move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: hq}
actions:
  - play doubled-move c5 c4 north
  - move c4 c3 north
expect:
  board: {c3: {tile: hq}}
