format: 1
title: A netted HQ has no Motherland
rules: [NJ1.1]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: b2, player: red, tile: wall-of-trees}
  - {at: b1, player: blue, tile: net-fighter, facing: north-west}
  - {at: c3, player: red, tile: crusher, facing: south-east}
  - {at: a2, player: red, tile: symbiont-alpha, facing: north}
  - {at: d3, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {d3: 2}}
