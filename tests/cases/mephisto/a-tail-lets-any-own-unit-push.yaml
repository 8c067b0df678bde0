format: 1
title: A Tail lets any own unit push
rules: [M4.3]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: e3, player: red, tile: hq}
  - {at: a1, player: red, tile: tail}
  - {at: c4, player: red, tile: claw}
  - {at: c3, player: blue, tile: blocker}
actions:
  - activate a1 c4 c3
  - retreat d2
expect:
  board: {d2: {tile: blocker}}
  to-move: red
