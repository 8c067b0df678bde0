format: 1
title: A handicap lowers the health of every Object
rules: [V9.1, V9.2]
players:
  - {id: red, faction: dancer, health: 6, pile: []}
  - {id: blue, faction: moloch, health: 15, pile: []}
board:
  - {at: a1, player: red, tile: blue-object}
  - {at: a3, player: red, tile: red-object}
  - {at: e3, player: blue, tile: hq}
actions: []
expect:
  health: {red: 6, blue: 15}
