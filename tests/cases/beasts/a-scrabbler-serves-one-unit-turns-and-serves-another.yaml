format: 1
title: A Scrabbler serves one unit, turns and serves another
rules: [BE5.3, BE5.4]
players:
  - {id: red, faction: beasts, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: scrabbler}
  - {at: c4, player: red, tile: ram}
  - {at: b4, player: red, tile: ram}
  - {at: c2, player: blue, tile: blocker}
  - {at: b2, player: blue, tile: blocker}
actions:
  - use c4 grab c2
  - face north
  - use c5 rotation north-west
expect:
  board: {c3: {tile: blocker}}
  legal: [use b4 grab b2]
