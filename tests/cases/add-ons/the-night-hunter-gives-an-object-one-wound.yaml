format: 1
title: The Night Hunter gives an Object one wound
rules: [AD2.4]
players:
  - {id: red, faction: moloch, add-ons: [night-hunter], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: night-hunter}
  - {at: c4, player: blue, tile: blue-object}
actions:
  - use c3 night-kill
expect:
  board: {c4: {wounds: 1}}
