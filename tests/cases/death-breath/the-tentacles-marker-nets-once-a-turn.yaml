format: 1
title: The Tentacles marker nets, once a turn
rules: [Z6.1, Z6.2]
players:
  - {id: red, faction: death-breath, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: mutant}
  - {at: d2, player: blue, tile: hq}
  - {at: b2, player: blue, tile: ripper}
actions:
  - use c3 tentacle d2
expect:
  board: {d2: {netted: true}, b2: {netted: false}}
  illegal: [use c3 tentacle b2]
