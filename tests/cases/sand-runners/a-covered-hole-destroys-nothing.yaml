format: 1
title: A covered Hole destroys nothing
rules: [SR3.7]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: sharrash, pile: []}
board:
  - {at: c3, player: blue, tile: hole}
  - {at: c3, player: red, tile: hammer}
actions:
  - play sandstorm c3
expect:
  board: {c3: {tile: hammer}}
