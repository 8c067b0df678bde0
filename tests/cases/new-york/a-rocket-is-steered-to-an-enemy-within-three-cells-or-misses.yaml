format: 1
title: A rocket is steered to an enemy within three cells, or misses
rules: [NY3.3]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: rocket-launcher}
  - {at: c4, player: red, tile: cop, facing: south-east}
  - {at: d2, player: blue, tile: hq}
  - {at: c1, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [], wounds: {d2: 3}}
