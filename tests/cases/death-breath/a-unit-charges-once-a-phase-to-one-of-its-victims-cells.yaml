format: 1
title: A unit charges once a phase, to one of its victims' cells
rules: [Z4.2]
players:
  - {id: red, faction: death-breath}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: infected}
  - {at: c2, player: blue, tile: scout}
  - {at: d2, player: blue, tile: scout}
outcomes:
  - {destroyed: [c2, d2], wounds: {}}
  - {destroyed: [c2, d2], wounds: {}, moved: {c3: c2}}
  - {destroyed: [c2, d2], wounds: {}, moved: {c3: d2}}
