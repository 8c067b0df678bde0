format: 1
title: A Sandstorm covers any cell and ends the turn
rules: [SR3.1]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c4, player: red, tile: hammer, facing: south-east}
actions:
  - play sandstorm c3
expect:
  board: {c3: {wounds: 0}, c4: {wounds: 0}}
  to-move: blue
