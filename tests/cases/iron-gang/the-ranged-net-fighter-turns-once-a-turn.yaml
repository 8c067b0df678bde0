format: 1
title: The Ranged Net Fighter turns once a turn
rules: [IG6.3]
players:
  - {id: red, faction: iron-gang, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: ranged-net-fighter}
actions:
  - use c5 rotation south
expect:
  board: {c5: {facing: south}}
  illegal: [use c5 rotation north]
