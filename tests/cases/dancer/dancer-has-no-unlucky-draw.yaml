format: 1
title: Dancer has no Unlucky Draw
rules: [D1.3]
players:
  - {id: red, faction: dancer, pile: [move, move, battle, action]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: blue-object}
actions: []
expect:
  legal: [discard move]
  illegal: [redraw]
