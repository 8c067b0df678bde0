format: 1
title: A Mortar hits exactly two cells on
rules: [SH3.1]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: mortar}
  - {at: c4, player: blue, tile: blocker}
  - {at: c3, player: blue, tile: hq}
  - {at: a1, player: red, tile: mortar, facing: south-east}
  - {at: b2, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c3: 4}}
