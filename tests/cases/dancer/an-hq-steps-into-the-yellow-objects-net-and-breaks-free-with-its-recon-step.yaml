format: 1
title: An HQ steps into the Yellow Object's net and breaks free with its Recon step
rules: [D5.4]
players:
  - {id: red, faction: outpost, pile: [move, move, move, move, move, move, move]}
  - {id: blue, faction: dancer, pile: [move, move, move, move, move, move, move]}
board:
  - {at: c5, player: red, tile: hq}
  - {at: a1, player: red, tile: recon-center}
  - {at: d3, player: blue, tile: yellow-object, facing: north-west}
  - {at: e1, player: blue, tile: blue-object}
  - {at: c1, player: blue, tile: red-object}
actions:
  - discard move
  - play move c5 c4 north
  - move c4 b3 north
expect:
  board: {b3: {wounds: 1, tile: hq}}
