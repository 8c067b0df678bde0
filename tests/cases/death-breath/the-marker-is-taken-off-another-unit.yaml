format: 1
title: The marker is taken off another unit
rules: [Z6.2]
players:
  - {id: red, faction: death-breath, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: mutant}
  - {at: d2, player: blue, tile: hq, markers: [tentacles]}
  - {at: b2, player: blue, tile: ripper}
actions:
  - use c3 tentacle b2
expect:
  board: {d2: {netted: false}, b2: {netted: true}}
