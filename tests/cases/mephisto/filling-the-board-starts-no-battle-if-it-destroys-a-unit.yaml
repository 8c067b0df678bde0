format: 1
title: Filling the board starts no battle if it destroys a unit
rules: [M2.6]
players:
  - {id: red, faction: moloch, hand: [net-fighter], pile: []}
  - {id: blue, faction: mephisto, pile: []}
board:
  - {at: c2, player: blue, tile: toughener}
  - {at: c1, player: blue, tile: probe, wounds: 1}
  - {at: a1, player: red, tile: blocker}
  - {at: a2, player: red, tile: blocker}
  - {at: a3, player: red, tile: blocker}
  - {at: b1, player: red, tile: blocker}
  - {at: b2, player: red, tile: blocker}
  - {at: b3, player: red, tile: blocker}
  - {at: b4, player: red, tile: blocker}
  - {at: c4, player: red, tile: blocker}
  - {at: c5, player: red, tile: blocker}
  - {at: d1, player: red, tile: blocker}
  - {at: d2, player: red, tile: blocker}
  - {at: d3, player: red, tile: blocker}
  - {at: d4, player: red, tile: blocker}
  - {at: e1, player: red, tile: blocker}
  - {at: e2, player: red, tile: blocker}
  - {at: e3, player: red, tile: blocker}
actions:
  - place net-fighter c3 north
expect:
  to-move: red
  board: {c1: null}
