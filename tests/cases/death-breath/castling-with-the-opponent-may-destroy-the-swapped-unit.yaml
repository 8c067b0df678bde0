format: 1
title: Castling with the Opponent may destroy the swapped unit
rules: [Z7.3]
players:
  - {id: red, faction: death-breath, hand: [castling-with-the-opponent], pile: []}
  - {id: blue, faction: mephisto, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: probe, wounds: 1}
  - {at: c1, player: blue, tile: toughener}
actions:
  - play castling-with-the-opponent c3 c2
expect:
  board: {c2: {tile: hq}, c3: null}
  discards: {blue: [probe]}
