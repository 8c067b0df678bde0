format: 1
title: The Dance costs the hand, shares out the cells and ends the turn
rules: [D4.1, D4.2]
players:
  - {id: red, faction: dancer, pile: [move, battle, action, move]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: blue-object}
  - {at: e3, player: red, tile: red-object}
  - {at: c3, player: red, tile: yellow-object}
actions:
  - use dance
  - choose a1
  - choose e3
  - decline
  - choose e3
  - face south
  - face north-east
expect:
  to-move: blue
  discards: {red: [move, battle, action]}
  board: {a1: {tile: red-object, facing: south}, e3: {tile: blue-object, facing: north-east}, c3: {tile: yellow-object}}
