format: 1
title: A Medic takes the wound of an HQ that castles out of the net
rules: [D5.4, D5.5]
players:
  - {id: red, faction: neojungle, hand: [castling], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: c3, player: blue, tile: yellow-object}
  - {at: d2, player: red, tile: hq}
  - {at: e1, player: red, tile: medic, facing: south-west}
actions:
  - play castling d2 e1
expect:
  board: {e1: {tile: hq, wounds: 0}, d2: null}
  discards: {red: [castling, medic]}
