format: 1
title: A Probe under a Scoper gives no activation
rules: [M2.7]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: probe}
  - {at: c2, player: blue, tile: scoper}
  - {at: e3, player: red, tile: limbs}
  - {at: e1, player: red, tile: drill}
actions:
  - activate e3 a1 a2 north
expect:
  illegal: [activate e1 a2 a1 north]
