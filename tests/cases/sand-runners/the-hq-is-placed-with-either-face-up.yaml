format: 1
title: The HQ is placed with either face up
rules: [SR1.1]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: moloch}
turn: 0
actions:
  - place hq-other-face c3 north
expect:
  board: {c3: {tile: hq-other-face}}
  to-move: blue
  hand: {red: []}
