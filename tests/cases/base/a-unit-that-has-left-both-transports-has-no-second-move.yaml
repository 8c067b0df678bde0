format: 1
title: A unit that has left both Transports has no second move
rules: [R4.2]
players:
  - {id: red, faction: hegemony, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: thug}
  - {at: b3, player: red, tile: transport}
  - {at: d3, player: red, tile: transport}
actions:
  - move c3 c2 north
expect:
  illegal: [move c2 c1 north]
