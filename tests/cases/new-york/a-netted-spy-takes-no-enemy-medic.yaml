format: 1
title: A netted Spy takes no enemy medic
rules: [NY2.1]
players:
  - {id: red, faction: new-york}
  - {id: blue, faction: neojungle}
board:
  - {at: c3, player: red, tile: spy-cleaner}
  - {at: c2, player: blue, tile: medic, facing: south}
  - {at: b3, player: blue, tile: net-fighter, facing: north-east}
  - {at: c4, player: blue, tile: crusher}
outcomes:
  - {destroyed: [c3], wounds: {}}
