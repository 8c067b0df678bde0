format: 1
title: A zombie killed by its own reflected blow may rise on its cell
rules: [Z2.1]
players:
  - {id: red, faction: death-breath, pile: [move, battle, move, move, move, move, move]}
  - {id: blue, faction: steel-police, pile: [move, move, move, move, move, move, move]}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: c3, player: red, tile: gripper, facing: north}
  - {at: c2, player: blue, tile: judge, facing: north}
actions:
  - discard move
  - play battle
expect:
  to-move: red
  legal: [accept, decline]
