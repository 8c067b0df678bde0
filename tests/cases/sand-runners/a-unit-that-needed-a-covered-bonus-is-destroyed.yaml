format: 1
title: A unit that needed a covered bonus is destroyed
rules: [SR3.4]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c3, player: blue, tile: cop, wounds: 1}
  - {at: c4, player: blue, tile: hq}
actions:
  - play sandstorm c4
expect:
  board: {c3: null}
