format: 1
title: A controlled Bio-droid returns to its owner
rules: [SM3.1]
players:
  - {id: red, faction: vegas, hand: [battle], pile: []}
  - {id: blue, faction: smart, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: bio-droid}
  - {at: c2, player: blue, tile: ripper, facing: south}
  - {at: e1, player: red, tile: hq}
  - {at: a3, player: blue, tile: hq}
actions:
  - play battle
expect:
  hand: {blue: [bio-droid]}
