format: 1
title: A foundation needs a cell with no unit and no foundation
rules: [F1.1]
players:
  - {id: red, faction: new-york, hand: [mine], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: mine}
actions: []
expect:
  legal: [place mine c2 north]
  illegal: [place mine c3 north, place mine a1 north]
