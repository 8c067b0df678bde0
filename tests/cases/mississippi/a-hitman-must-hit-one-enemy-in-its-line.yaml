format: 1
title: A Hitman must hit one enemy in its line
rules: [MI3.2]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: hitman, facing: south-west}
  - {at: c3, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
  - {destroyed: [], wounds: {c1: 1}}
