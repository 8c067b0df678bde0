format: 1
title: The other face has its own initiative and edges
rules: [SR1.1]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq-other-face}
  - {at: c4, player: blue, tile: ripper}
  - {at: c1, player: blue, tile: hybrid, facing: south}
  - {at: d3, player: blue, tile: blocker}
outcomes:
  - {destroyed: [c4], wounds: {c3: 2}}
