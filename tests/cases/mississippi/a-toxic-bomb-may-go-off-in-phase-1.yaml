format: 1
title: A Toxic Bomb may go off in phase 1
rules: [MI5.1]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: toxic-bomb}
  - {at: c2, player: blue, tile: hq}
  - {at: c4, player: red, tile: mutation}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [c3], wounds: {c2: 1, c4: 1}}
