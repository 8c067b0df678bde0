format: 1
title: Muscles give two steps
rules: [TR2.1]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: icicle, markers: [muscles]}
actions:
  - use c5 double-move c4 north
  - move c4 c3 north
expect:
  board: {c3: {markers: [muscles]}}
