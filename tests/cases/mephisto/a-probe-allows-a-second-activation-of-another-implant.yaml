format: 1
title: A Probe allows a second activation, of another implant
rules: [M2.4, M3.2]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: limbs}
  - {at: a3, player: red, tile: limbs}
  - {at: e1, player: red, tile: drill}
  - {at: e3, player: red, tile: probe}
actions:
  - activate a1 c3 c2 north
expect:
  legal: [activate a3 c2 c3 north]
  illegal: [activate a1 c2 c3 north]
