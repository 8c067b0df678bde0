format: 1
title: A Clown that would have fallen anyway is killed
rules: [Z2.1, Z5.1]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq, wounds: 3}
  - {at: c3, player: red, tile: devourer}
  - {at: c2, player: blue, tile: clown, wounds: 1}
  - {at: c4, player: red, tile: scout}
  - {at: d3, player: red, tile: scout, facing: north-west}
outcomes:
  - {destroyed: [c2], wounds: {a1: 2}}
  - {destroyed: [c2, c3], wounds: {a1: 2}, placed: [{at: c2, player: red, tile: devourer}]}
