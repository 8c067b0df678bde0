format: 1
title: A held Object breaks free for one wound
rules: [VE3.5]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c4, player: blue, tile: agitator}
  - {at: c2, player: blue, tile: agitator, facing: south}
actions:
  - play move c3 b2 north
expect:
  board: {b2: {wounds: 1, controller: red}}
