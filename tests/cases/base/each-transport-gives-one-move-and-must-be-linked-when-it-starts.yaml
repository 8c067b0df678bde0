format: 1
title: Each Transport gives one move, and must be linked when it starts
rules: [R4.2]
players:
  - {id: red, faction: hegemony, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: thug}
  - {at: b3, player: red, tile: transport}
  - {at: d3, player: red, tile: transport}
actions:
  - move c3 c4 north
expect:
  legal: [move c4 c5 north]
