format: 1
title: Cerberus is placed next to the HQ, before the next HQ
rules: [BE1.1, BE1.2]
players:
  - {id: red, faction: beasts}
  - {id: blue, faction: moloch}
turn: 0
actions:
  - place hq a1 north
expect:
  to-move: red
  hand: {red: [cerberus]}
  legal: [place cerberus a2 south]
  illegal: [place cerberus c3 north]
