format: 1
title: A wounded enemy is paralysed from the next phase
rules: [SH2.2]
players:
  - {id: red, faction: sharrash}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: mutant}
  - {at: c2, player: blue, tile: stormtrooper, facing: south}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
