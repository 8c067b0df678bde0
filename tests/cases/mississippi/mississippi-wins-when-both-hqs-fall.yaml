format: 1
title: Mississippi wins when both HQs fall
rules: [MI1.2]
players:
  - {id: red, faction: mississippi, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: hq, wounds: 19}
  - {at: c2, player: blue, tile: ripper}
  - {at: c5, player: blue, tile: hq, wounds: 19}
  - {at: c4, player: red, tile: mutant, facing: north}
actions:
  - play battle
expect:
  result: {winners: [red]}
