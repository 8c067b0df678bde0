format: 1
title: A Small Bomb wounds three cells and spares HQs
rules: [NJ4.1]
players:
  - {id: red, faction: neojungle, hand: [small-bomb], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: monster}
  - {at: c2, player: blue, tile: hq}
  - {at: d2, player: blue, tile: blocker}
  - {at: d3, player: blue, tile: blocker}
actions:
  - play small-bomb c2-c3-d2
expect:
  board: {c3: {wounds: 1}, c2: {wounds: 0}, d2: {wounds: 1}, d3: {wounds: 0}}
