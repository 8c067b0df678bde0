format: 1
title: The Dance costs three tiles of six
rules: [V7.5]
players:
  - {id: red, faction: dancer, pile: [move, move, move, battle, battle, action, move]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
options: [reinforcement]
actions:
  - use dance
  - discard move
  - discard move
  - discard battle
  - face south
expect:
  hand: {red: [move, battle, action]}
  to-move: blue
