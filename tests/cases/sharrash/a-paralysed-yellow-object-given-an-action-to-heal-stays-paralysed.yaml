format: 1
title: A paralysed Yellow Object given an Action, to heal, stays paralysed
rules: [SH2.1]
players:
  - {id: red, faction: sharrash, pile: [move, paralysis, move, move, move, move, move]}
  - {id: blue, faction: dancer, pile: [move, action, move, move, move, move, move]}
board:
  - {at: e1, player: red, tile: hq}
  - {at: c3, player: blue, tile: yellow-object, wounds: 3}
  - {at: a1, player: blue, tile: red-object}
  - {at: a3, player: blue, tile: blue-object}
actions:
  - discard move
  - play paralysis c3
  - end
  - discard move
  - play action c3 south
expect:
  board: {c3: {markers: [paralysis]}}
