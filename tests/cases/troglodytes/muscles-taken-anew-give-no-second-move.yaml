format: 1
title: Muscles taken anew give no second move
rules: [TR2.4]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c2, player: red, tile: icicle, markers: [muscles]}
  - {at: c4, player: red, tile: hq}
  - {at: b2, player: red, tile: tundra}
actions:
  - use c2 double-move c3 north
  - use c3 cannibalism.2 b2
  - choose 5
expect:
  illegal: [use c3 double-move c2 north]
