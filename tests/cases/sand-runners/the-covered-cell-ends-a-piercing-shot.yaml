format: 1
title: The covered cell ends a piercing shot
rules: [SR3.3]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: blue, tile: gauss-cannon, facing: south-east}
  - {at: c4, player: red, tile: hammer}
  - {at: c1, player: red, tile: hq}
actions:
  - play sandstorm c3
expect:
  board: {c4: {wounds: 1}, c1: {wounds: 0}}
