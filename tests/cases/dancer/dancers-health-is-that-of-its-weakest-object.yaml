format: 1
title: Dancer's health is that of its weakest Object
rules: [D6.2]
players:
  - {id: red, faction: dancer, pile: [move]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: blue-object, wounds: 4}
  - {at: a3, player: red, tile: red-object, facing: south-east}
  - {at: e2, player: blue, tile: hq, wounds: 13}
actions:
  - end
  - end
expect:
  result: {winners: [blue]}
  health: {red: 6, blue: 7}
