format: 1
title: Turning an Object with a Move tile sheds the Net of Steel
rules: [SP1.1, D5.3]
players:
  - {id: red, faction: steel-police, pile: [move, move, move, move, move, move, move]}
  - {id: blue, faction: dancer, pile: [move, move, move, move, move, move, move]}
board:
  - {at: e3, player: red, tile: hq}
  - {at: c3, player: blue, tile: blue-object}
  - {at: a1, player: blue, tile: red-object}
  - {at: a3, player: blue, tile: yellow-object}
actions:
  - discard move
  - use e3 net-of-steel c3
  - end
  - discard move
  - play move c3 c3 south
expect:
  board: {c3: {wounds: 1, netted: false, markers: []}}
