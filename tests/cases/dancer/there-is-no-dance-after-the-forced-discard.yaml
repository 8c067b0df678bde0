format: 1
title: There is no Dance after the forced discard
rules: [D4.1]
players:
  - {id: red, faction: dancer, pile: [move, battle, action, move]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: blue-object}
actions:
  - discard move
expect:
  illegal: [use dance]
