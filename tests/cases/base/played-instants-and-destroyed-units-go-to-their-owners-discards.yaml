format: 1
title: Played instants and destroyed units go to their owners' discards
rules: [R2.4]
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: ripper}
actions:
  - play sniper c3
expect:
  discards: {red: [sniper], blue: [ripper]}
