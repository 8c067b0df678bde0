format: 1
title: A netted Object does not push
rules: [D5.2]
players:
  - {id: red, faction: dancer, hand: [push-back], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
  - {at: c4, player: blue, tile: blocker}
actions: []
expect:
  illegal: [play push-back c3 c4, play push-back c3 c2]
