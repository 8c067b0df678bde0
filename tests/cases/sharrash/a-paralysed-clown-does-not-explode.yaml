format: 1
title: A paralysed Clown does not explode
rules: [SH2.1]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: paralysis}
  - {at: c2, player: blue, tile: clown, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
