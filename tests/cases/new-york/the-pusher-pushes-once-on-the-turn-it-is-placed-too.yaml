format: 1
title: The Pusher pushes once, on the turn it is placed too
rules: [NY4.1]
players:
  - {id: red, faction: new-york, hand: [pusher], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: blocker}
  - {at: b4, player: blue, tile: blocker}
actions:
  - place pusher c4 north
  - use c4 push-back c3
  - retreat c2
expect:
  board: {c2: {tile: blocker}}
  illegal: [use c4 push-back b4]
