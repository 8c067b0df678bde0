format: 1
title: Reappearance needs a unit in the pool
rules: [Z7.2]
players:
  - {id: red, faction: death-breath, hand: [reappearance], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions: []
expect:
  legal: [discard reappearance]
  illegal: [play reappearance e3]
