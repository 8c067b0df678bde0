format: 1
title: A Medic saves the target and not the Explosive
rules: [SH4.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: explosive}
  - {at: c2, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: medic, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [c1, c3], wounds: {}}
