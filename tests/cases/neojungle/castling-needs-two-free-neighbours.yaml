format: 1
title: Castling needs two free neighbours
rules: [NJ4.2]
players:
  - {id: red, faction: neojungle, hand: [castling], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: red, tile: monster}
  - {at: c4, player: red, tile: crusher}
  - {at: c5, player: blue, tile: net-fighter}
actions: []
expect:
  legal: [play castling c3 c2]
  illegal: [play castling c3 c4, play castling c2 c4]
