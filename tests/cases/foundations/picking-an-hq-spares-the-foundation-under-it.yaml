format: 1
title: Picking an HQ spares the foundation under it
rules: [F3.4]
players:
  - {id: red, faction: moloch, hand: [air-strike], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: blue, tile: roots}
  - {at: c3, player: blue, tile: hq}
actions:
  - play air-strike c3
  - choose unit
expect:
  foundations: {c3: {tile: roots}}
  board: {c3: {wounds: 0}}
