format: 1
title: A Transporter works under Terror
rules: [SM2.3, SM4.2, SP4.1]
players:
  - {id: red, faction: smart, hand: [terror], pile: []}
  - {id: blue, faction: steel-police, hand: [judge], pile: []}
board:
  - {at: c3, player: blue, tile: pacifier}
actions:
  - play terror
  - end
  - use c3 transporter judge south
expect:
  board: {c3: {tile: judge}}
  discards: {blue: [pacifier]}
