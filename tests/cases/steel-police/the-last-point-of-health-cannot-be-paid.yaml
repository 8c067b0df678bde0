format: 1
title: The last point of health cannot be paid
rules: [SP1.4]
players:
  - {id: red, faction: steel-police, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq, wounds: 19}
  - {at: e3, player: blue, tile: ripper}
actions: []
expect:
  illegal: [use a1 net-of-steel e3]
