format: 1
title: The HQ moves each neighbour once andlf
rules: [AD2.2]
players:
  - {id: red, faction: moloch, add-ons: [transport-base]}
  - {id: blue, faction: borgo}
turn: 0
actions:
  - place transport-base c2 north
expect:
  to-move: red
  legal: [place hq a1 north]
