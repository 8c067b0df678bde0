format: 1
title: A Chain from the own HQ wounds an HQ behind other units
rules: [IG2.1, IG2.2]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: hq}
  - {at: c2, player: red, tile: officer}
  - {at: c3, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: hq}
  - {at: c5, player: red, tile: mountain}
actions:
  - play order 2
  - use c5 chain c4
expect:
  board: {c4: {wounds: 1}}
