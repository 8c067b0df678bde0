format: 1
title: An Object can be taken and an HQ cannot
rules: [VE2.1]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: dancer, pile: []}
  - {id: green, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: red-object}
  - {at: a2, player: red, tile: agitator}
  - {at: a1, player: green, tile: hq}
actions: []
expect:
  board: {c3: {controller: red}, a1: {controller: green}}
