format: 1
title: The last player places a common unit next to the centre, before the HQs
rules: [AD2.2]
players:
  - {id: red, faction: moloch, add-ons: [transport-base]}
  - {id: blue, faction: borgo}
turn: 0
expect:
  to-move: blue
  legal: [place transport-base c2 north]
  illegal: [place transport-base c3 north, place hq a1 north]
