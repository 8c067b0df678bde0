format: 1
title: Armor stops a Mortar
rules: [SH3.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: mortar}
  - {at: c3, player: blue, tile: blocker, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
