format: 1
title: A covered unit takes no venom and needs no bonus
rules: [SR3.2]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c3, player: blue, tile: cop, wounds: 1}
  - {at: c4, player: blue, tile: hq}
actions:
  - play sandstorm c3
expect:
  board: {c3: {wounds: 1}}
