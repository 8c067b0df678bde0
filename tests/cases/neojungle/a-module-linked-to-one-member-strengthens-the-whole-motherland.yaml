format: 1
title: A module linked to one member strengthens the whole Motherland
rules: [NJ1.1, NJ1.2]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: b2, player: red, tile: wall-of-trees}
  - {at: c3, player: red, tile: crusher, facing: south-east}
  - {at: a2, player: red, tile: symbiont-alpha, facing: north}
  - {at: d3, player: blue, tile: hq}
  - {at: e2, player: red, tile: crusher, facing: south-west}
outcomes:
  - {destroyed: [c3, e2], wounds: {d3: 5}}
