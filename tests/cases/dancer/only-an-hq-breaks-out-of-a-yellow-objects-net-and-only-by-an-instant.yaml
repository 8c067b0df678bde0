format: 1
title: Only an HQ breaks out of a Yellow Object's net, and only by an instant
rules: [D5.4]
players:
  - {id: red, faction: hegemony, hand: [move], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: c3, player: blue, tile: yellow-object}
  - {at: d2, player: red, tile: hq}
  - {at: b2, player: red, tile: runner}
  - {at: e1, player: red, tile: transport}
actions: []
expect:
  legal: [play move d2 d1 north]
  illegal: [move d2 d1 north, play move b2 b1 north]
