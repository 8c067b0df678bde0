format: 1
title: After a battle the Vulture may move
rules: [BE4.4]
players:
  - {id: red, faction: beasts, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: vulture}
actions:
  - play battle
  - accept
  - choose c2
  - face south
expect:
  board: {c2: {tile: vulture, facing: south}}
  to-move: blue
