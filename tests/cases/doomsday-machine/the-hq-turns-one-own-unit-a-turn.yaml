format: 1
title: The HQ turns one own unit a turn
rules: [DM1.1]
players:
  - {id: red, faction: doomsday-machine, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: tripler}
actions:
  - use a1 turn-own-unit c3 south
expect:
  board: {c3: {facing: south}}
  illegal: [use a1 turn-own-unit a1 south]
