format: 1
title: Without a Probe there is one activation a turn
rules: [M3.2]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: limbs}
  - {at: a3, player: red, tile: limbs}
actions:
  - activate a1 c3 c2 north
expect:
  board: {a1: {tile: limbs}, c2: {tile: hq}}
  illegal: [activate a3 c2 c3 north]
