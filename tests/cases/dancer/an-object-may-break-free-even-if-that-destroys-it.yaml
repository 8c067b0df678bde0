format: 1
title: An Object may break free even if that destroys it
rules: [D5.1, D6.1]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object, wounds: 9}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
  - {at: e3, player: blue, tile: hq}
actions:
  - play move c3 b3 north
expect:
  result: {winners: [blue]}
