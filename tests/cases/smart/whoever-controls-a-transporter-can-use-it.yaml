format: 1
title: Whoever controls a Transporter can use it
rules: [SM2.3]
players:
  - {id: red, faction: vegas, hand: [guard], pile: []}
  - {id: blue, faction: smart, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: transporter}
actions:
  - use c3 transporter guard north
expect:
  board: {c3: {tile: guard}}
  discards: {blue: [transporter]}
