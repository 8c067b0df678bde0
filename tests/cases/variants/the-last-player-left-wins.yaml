format: 1
title: The last player left wins
rules: [V2.4]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: mutant}
  - {at: c2, player: blue, tile: hq, wounds: 19}
  - {at: d2, player: green, tile: hq, wounds: 19}
  - {at: a1, player: red, tile: hq, wounds: 19}
actions:
  - play battle
expect:
  result: {winners: [red]}
