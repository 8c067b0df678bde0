format: 1
title: A linked enemy is paralysed until the module falls
rules: [MI4.1]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: paralysis}
  - {at: c3, player: blue, tile: stormtrooper}
  - {at: c1, player: red, tile: hq}
  - {at: c5, player: blue, tile: ripper}
outcomes:
  - {destroyed: [c4], wounds: {c1: 1}}
