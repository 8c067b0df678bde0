format: 1
title: A Bulldozer with power pushes
rules: [UR5.1]
players:
  - {id: red, faction: uranopolis, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: bulldozer}
  - {at: c5, player: red, tile: hq}
  - {at: c3, player: blue, tile: blocker}
  - {at: a2, player: red, tile: bulldozer}
  - {at: b2, player: blue, tile: blocker}
actions: []
expect:
  legal: [use c4 push-back c3]
  illegal: [use a2 push-back b2]
