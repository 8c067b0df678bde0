format: 1
title: Devouring heals once for each victim
rules: [Z5.1]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq, wounds: 5}
  - {at: c3, player: red, tile: devourer, markers: [zombie]}
  - {at: c2, player: blue, tile: brain}
  - {at: d2, player: blue, tile: brain}
  - {at: b2, player: blue, tile: brain}
outcomes:
  - {destroyed: [b2, c2, d2], wounds: {a1: 2}}
