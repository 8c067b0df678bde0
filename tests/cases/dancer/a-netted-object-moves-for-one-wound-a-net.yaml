format: 1
title: A netted Object moves for one wound a net
rules: [D5.1]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
  - {at: c4, player: blue, tile: net-fighter, facing: north}
actions:
  - play move c3 b3 north
expect:
  board: {b3: {wounds: 2}}
