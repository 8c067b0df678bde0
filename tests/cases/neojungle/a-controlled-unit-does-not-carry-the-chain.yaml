format: 1
title: A controlled unit does not carry the chain
rules: [NJ1.1]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: vegas}
board:
  - {at: c5, player: red, tile: hq}
  - {at: b4, player: red, tile: symbiont-alpha, facing: south-east}
  - {at: c4, player: red, tile: wall-of-trees}
  - {at: d3, player: blue, tile: agitator, facing: south-west}
  - {at: c3, player: red, tile: crusher}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c2: 2, c4: 2}}
