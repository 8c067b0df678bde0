format: 1
title: The Caravan carries a friend and moves itself
rules: [SR5.1]
players:
  - {id: red, faction: sand-runners, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: caravan, facing: north-east}
  - {at: c4, player: red, tile: hammer}
expect:
  legal: [move c4 c3 north, move c5 b4 north]
