format: 1
title: The HQ pushes in a turn and not while the HQs are placed
rules: [MI1.1]
players:
  - {id: red, faction: moloch, pile: []}
  - {id: blue, faction: mississippi, pile: []}
board: []
turn: 0
actions:
  - place hq c3 north
  - place hq c4 north
  - end
expect:
  to-move: blue
  legal: [use c4 push-back c3]
