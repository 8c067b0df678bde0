format: 1
title: Terror forbids units and foundations for one turn
rules: [F1.3, SM4.1, SP4.3]
players:
  - {id: red, faction: smart, hand: [terror], pile: []}
  - {id: blue, faction: new-york, hand: [mine, cop], pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
actions:
  - play terror
  - end
expect:
  illegal: [place mine c3 north, place cop c3 north]
  legal: [discard cop, end]
