format: 1
title: The Night Hunter sets off a Trap
rules: [AD2.4]
players:
  - {id: red, faction: moloch, add-ons: [night-hunter], pile: []}
  - {id: blue, faction: doomsday-machine, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: night-hunter}
  - {at: c4, player: blue, tile: trap}
actions:
  - use c3 night-kill
expect:
  board: {c3: null, c4: null}
