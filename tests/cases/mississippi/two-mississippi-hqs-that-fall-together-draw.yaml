format: 1
title: Two Mississippi HQs that fall together draw
rules: [MI1.2]
players:
  - {id: red, faction: mississippi, hand: [battle], pile: []}
  - {id: blue, faction: mississippi, pile: []}
board:
  - {at: c1, player: red, tile: hq, wounds: 19}
  - {at: c2, player: blue, tile: mutant, facing: south}
  - {at: c5, player: blue, tile: hq, wounds: 19}
  - {at: c4, player: red, tile: mutant, facing: north}
actions:
  - play battle
expect:
  result: {winners: []}
