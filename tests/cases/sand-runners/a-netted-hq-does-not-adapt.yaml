format: 1
title: A netted HQ does not adapt
rules: [SR1.2]
players:
  - {id: red, faction: sand-runners, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: blue, tile: net-fighter}
expect:
  illegal: [use c3 adaptation]
