format: 1
title: A netted Pacifier brings nobody
rules: [SP4.1]
players:
  - {id: red, faction: steel-police, hand: [judge], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: red, tile: pacifier}
  - {at: c4, player: blue, tile: net-fighter}
actions: []
expect:
  illegal: [use c3 transporter judge north]
