format: 1
title: A unit comes free of a covered net
rules: [SR3.4]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hammer, facing: south-east}
  - {at: c4, player: blue, tile: net-fighter}
  - {at: c2, player: blue, tile: hq}
actions:
  - play sandstorm c4
expect:
  board: {c2: {wounds: 2}}
