format: 1
title: A covered module gives nothing
rules: [SR3.2]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: hybrid}
  - {at: c4, player: blue, tile: officer, facing: south}
  - {at: c1, player: red, tile: hq}
actions:
  - play sandstorm c4
expect:
  board: {c1: {wounds: 1}}
