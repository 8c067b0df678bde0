format: 1
title: The Kids push and the Archer turns
rules: [TR5.4]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: kids}
  - {at: c2, player: blue, tile: blocker}
  - {at: e3, player: red, tile: archer}
expect:
  legal: [use c3 push-back c2, use e3 rotation south]
