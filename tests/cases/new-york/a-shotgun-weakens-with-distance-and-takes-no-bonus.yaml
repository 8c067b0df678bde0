format: 1
title: A Shotgun weakens with distance and takes no bonus
rules: [NY3.2, NY3.4]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: shotgun}
  - {at: d4, player: red, tile: officer-2, facing: south-west}
  - {at: c3, player: blue, tile: hq}
  - {at: a1, player: red, tile: shotgun, facing: south}
  - {at: a2, player: blue, tile: hq}
outcomes:
  - {destroyed: [a1], wounds: {a2: 3, c3: 2}}
