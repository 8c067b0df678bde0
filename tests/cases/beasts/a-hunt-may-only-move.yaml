format: 1
title: A Hunt may only move
rules: [BE5.1]
players:
  - {id: red, faction: beasts, hand: [hunt], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: ram}
  - {at: c2, player: blue, tile: blocker}
actions:
  - play hunt c4 c3 north
  - decline
expect:
  board: {c3: {tile: ram}, c2: {wounds: 0}}
  legal: [end]
