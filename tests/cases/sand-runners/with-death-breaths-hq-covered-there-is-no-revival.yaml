format: 1
title: With Death Breath's HQ covered there is no Revival
rules: [SR3.6, SR3.7]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: death-breath, pool: [zombie], pile: []}
board:
  - {at: a1, player: blue, tile: hq}
  - {at: c3, player: blue, tile: zombie}
  - {at: c2, player: red, tile: mirage}
actions:
  - play sandstorm a1
expect:
  board: {c2: null}
  legal: [end]
  to-move: blue
