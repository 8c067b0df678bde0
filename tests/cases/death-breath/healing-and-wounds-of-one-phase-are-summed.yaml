format: 1
title: Healing and wounds of one phase are summed
rules: [Z5.2]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: death-breath}
board:
  - {at: a1, player: red, tile: hq, wounds: 19}
  - {at: a2, player: blue, tile: anomaly, facing: south-west}
  - {at: c3, player: red, tile: devourer}
  - {at: c2, player: blue, tile: scout}
outcomes:
  - {destroyed: [a2, c2], wounds: {a1: 19}}
