format: 1
title: A covered Neojungle unit still carries the chain
rules: [SR3.6]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c5, player: blue, tile: hq}
  - {at: c4, player: blue, tile: wall-of-trees}
  - {at: c3, player: blue, tile: crusher}
  - {at: b4, player: blue, tile: symbiont-alpha, facing: south-east}
  - {at: c2, player: red, tile: hq}
actions:
  - play sandstorm c4
expect:
  board: {c2: {wounds: 3}}
