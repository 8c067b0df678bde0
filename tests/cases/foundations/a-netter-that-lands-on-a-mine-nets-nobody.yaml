format: 1
title: A netter that lands on a Mine nets nobody
rules: [F2.3, NY5.1]
players:
  - {id: red, faction: moloch, hand: [net-fighter], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c3, player: blue, tile: mine}
  - {at: c2, player: blue, tile: hq}
  - {at: c1, player: blue, tile: cop, wounds: 1}
actions:
  - place net-fighter c3 north
expect:
  board: {c3: null, c1: {tile: cop}}
  foundations: {c3: null}
