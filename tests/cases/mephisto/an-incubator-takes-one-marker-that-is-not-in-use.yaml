format: 1
title: An Incubator takes one marker that is not in use
rules: [M5.1]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: incubator, markers: [claw]}
  - {at: a3, player: red, tile: incubator}
actions: []
expect:
  legal: [activate a3 1, activate a3 3, activate a3 4]
  illegal: [activate a3 2, activate a1 1]
