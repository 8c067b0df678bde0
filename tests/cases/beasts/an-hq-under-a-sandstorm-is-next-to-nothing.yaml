format: 1
title: An HQ under a Sandstorm is next to nothing
rules: [BE1.3]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: beasts, pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c4, player: blue, tile: cerberus, facing: north-east}
actions:
  - play sandstorm c3
expect:
  board: {c4: null}
