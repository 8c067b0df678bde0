format: 1
title: An Air Strike wounds an Object and spares an HQ
rules: [D2.3]
players:
  - {id: red, faction: moloch, hand: [air-strike], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: red-object}
actions:
  - play air-strike c3
expect:
  board: {c2: {wounds: 1}, c3: {wounds: 0}}
