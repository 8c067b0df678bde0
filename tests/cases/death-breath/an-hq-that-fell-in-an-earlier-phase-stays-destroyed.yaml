format: 1
title: An HQ that fell in an earlier phase stays destroyed
rules: [Z5.2]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq, wounds: 19}
  - {at: a3, player: blue, tile: hybrid, facing: north}
  - {at: c3, player: red, tile: devourer}
  - {at: c2, player: blue, tile: scout}
outcomes:
  - {destroyed: [a1, c2], wounds: {}}
