format: 1
title: Adaptation flips and turns the HQ once a turn
rules: [SR1.2]
players:
  - {id: red, faction: sand-runners, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq, wounds: 3}
actions:
  - use c3 adaptation
  - face south
expect:
  board: {c3: {tile: hq-other-face, facing: south, wounds: 3}}
  illegal: [use c3 adaptation]
