format: 1
title: A frozen module keeps its mobility
rules: [TR4.1]
players:
  - {id: red, faction: sand-runners, pile: []}
  - {id: blue, faction: troglodytes, pile: []}
board:
  - {at: c4, player: red, tile: caravan, facing: north-east}
  - {at: c3, player: red, tile: hammer}
  - {at: c5, player: blue, tile: frost, facing: south}
expect:
  legal: [move c4 b4 north]
  illegal: [move c3 c2 north]
