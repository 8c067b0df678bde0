format: 1
title: Mephisto in a net can be pushed
rules: [M1.3]
players:
  - {id: red, faction: moloch, hand: [push-back], pile: []}
  - {id: blue, faction: mephisto, pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: c4, player: red, tile: net-fighter, facing: north}
actions: []
expect:
  legal: [play push-back c4 c3]
  board: {c3: {netted: false}}
