format: 1
title: The covered cell ends a long link
rules: [SR3.3]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: doomsday-machine, pile: []}
board:
  - {at: c5, player: blue, tile: officer}
  - {at: c3, player: blue, tile: delta-shooter}
  - {at: c1, player: red, tile: hq}
actions:
  - play sandstorm c4
expect:
  board: {c1: {wounds: 2}}
