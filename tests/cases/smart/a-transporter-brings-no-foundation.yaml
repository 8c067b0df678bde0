format: 1
title: A Transporter brings no foundation
rules: [SM2.2]
players:
  - {id: red, faction: vegas, hand: [mine, guard], pile: []}
  - {id: blue, faction: smart, pile: []}
board:
  - {at: c3, player: blue, tile: transporter}
  - {at: c4, player: red, tile: agitator}
actions: []
expect:
  legal: [use c3 transporter guard north]
  illegal: [use c3 transporter mine north]
