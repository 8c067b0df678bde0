format: 1
title: Roots carry the chain, even under an enemy
rules: [NJ3.3]
players:
  - {id: red, faction: neojungle}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: hq}
  - {at: b2, player: red, tile: roots}
  - {at: b2, player: blue, tile: blocker}
  - {at: c3, player: red, tile: crusher, facing: south-east}
  - {at: a2, player: red, tile: symbiont-alpha, facing: north}
  - {at: d3, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {b2: 2, d3: 3}}
