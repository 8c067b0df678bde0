format: 1
title: A moved Transporter is replaced by a unit with its own moves
rules: [SM2.1, SM2.4]
players:
  - {id: red, faction: smart, hand: [ripper], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: transporter, wounds: 1}
  - {at: c1, player: red, tile: hq}
actions:
  - move c3 c2 north
  - use c2 transporter ripper south
expect:
  board: {c2: {tile: ripper, facing: south, wounds: 0}}
  discards: {red: [transporter]}
  legal: [move c2 c3 south]
