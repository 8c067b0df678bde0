format: 1
title: A netted Bio-droid returns to the top of the pile
rules: [SM3.1]
players:
  - {id: red, faction: hegemony, hand: [sniper], pile: []}
  - {id: blue, faction: smart, pile: [ripper]}
board:
  - {at: c3, player: blue, tile: bio-droid}
  - {at: c4, player: red, tile: net-fighter, facing: north-west}
actions:
  - play sniper c3
expect:
  pile: {blue: [bio-droid, ripper]}
  discards: {blue: []}
