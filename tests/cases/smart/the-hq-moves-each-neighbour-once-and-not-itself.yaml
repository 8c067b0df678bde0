format: 1
title: The HQ moves each neighbour once and not itself
rules: [SM1.1]
players:
  - {id: red, faction: smart, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: red, tile: ripper}
  - {at: c4, player: red, tile: ripper}
actions:
  - move c2 d2 north
expect:
  legal: [move c4 c5 north]
  illegal: [move d2 d3 north, move c3 b3 north]
