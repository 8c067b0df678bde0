format: 1
title: A Spy must touch a module that reaches the whole board
rules: [NY2.2]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: mephisto}
board:
  - {at: c3, player: red, tile: spy-cleaner}
  - {at: a1, player: blue, tile: claw}
  - {at: c4, player: blue, tile: claw}
  - {at: c2, player: blue, tile: hq, facing: north}
outcomes:
  - {destroyed: [c4], wounds: {c2: 2}}
