format: 1
title: Rotation turns one own unit once a turn
rules: [M1.4]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: claw}
actions:
  - use c3 turn-own-unit a1 south
expect:
  board: {a1: {facing: south}}
  illegal: [use c3 turn-own-unit c3 south]
