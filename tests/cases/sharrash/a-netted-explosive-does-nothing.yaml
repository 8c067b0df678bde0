format: 1
title: A netted Explosive does nothing
rules: [SH4.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: explosive}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
