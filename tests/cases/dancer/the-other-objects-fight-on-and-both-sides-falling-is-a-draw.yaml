format: 1
title: The other Objects fight on, and both sides falling is a draw
rules: [D6.1]
players:
  - {id: red, faction: dancer, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: blue-object, wounds: 9}
  - {at: a3, player: blue, tile: hybrid, facing: north}
  - {at: c5, player: red, tile: red-object}
  - {at: c1, player: blue, tile: hq, wounds: 18}
actions:
  - play battle
expect:
  result: {winners: []}
