format: 1
title: A zombie Mutant, Devourer and Beast have their green attacks
rules: [Z3.2]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: c2, player: blue, tile: hq}
  - {at: c3, player: red, tile: mutant, markers: [zombie]}
  - {at: d1, player: red, tile: devourer, facing: north-west, markers: [zombie]}
  - {at: b1, player: red, tile: beast, facing: north-east, markers: [zombie]}
outcomes:
  - {destroyed: [c3, d1], wounds: {b1: 1, c2: 5}}
