format: 1
title: An Object under the Net of Steel may shed it by a full turn with a Move tile
rules: [D5.3]
players:
  - {id: red, faction: dancer, pile: [move, move, move, move, move, move, move]}
  - {id: blue, faction: steel-police, pile: [move, move, move, move, move, move, move]}
board:
  - {at: e3, player: blue, tile: hq}
  - {at: c3, player: red, tile: blue-object, markers: [{marker: net-of-steel, player: blue, from: e3}]}
  - {at: a1, player: red, tile: red-object}
  - {at: a3, player: red, tile: yellow-object}
actions:
  - discard move
  - play move c3 c3 north
expect:
  board: {c3: {wounds: 1, netted: false, markers: [], facing: north}}
