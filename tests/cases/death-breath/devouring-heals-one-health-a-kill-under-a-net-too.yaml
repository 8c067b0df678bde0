format: 1
title: Devouring heals one health a kill, under a net too
rules: [Z5.1]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq, wounds: 5}
  - {at: a2, player: blue, tile: net-fighter, facing: north}
  - {at: c3, player: red, tile: devourer, markers: [zombie]}
  - {at: c2, player: blue, tile: scout}
  - {at: d2, player: blue, tile: scout}
outcomes:
  - {destroyed: [c2, d2], wounds: {a1: 3}}
