format: 1
title: An Order can be a Battle
rules: [IG1.2]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: mountain}
  - {at: c2, player: blue, tile: hq}
actions:
  - play order 1
expect:
  board: {c2: {wounds: 2}}
  to-move: blue
