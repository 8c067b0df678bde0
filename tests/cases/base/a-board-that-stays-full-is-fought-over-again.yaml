format: 1
title: A board that stays full is fought over again
rules: [R10.1]
players:
  - {id: red, faction: borgo, hand: [scout], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: c3, player: red, tile: mutant, facing: north-west}
  - {at: b2, player: blue, tile: blocker}
  - {at: a2, player: red, tile: officer}
  - {at: a3, player: red, tile: officer}
  - {at: b1, player: red, tile: officer}
  - {at: b3, player: red, tile: officer}
  - {at: b4, player: red, tile: officer}
  - {at: c1, player: red, tile: officer}
  - {at: c2, player: red, tile: officer}
  - {at: c4, player: red, tile: officer}
  - {at: c5, player: red, tile: officer}
  - {at: d1, player: red, tile: officer}
  - {at: d2, player: red, tile: officer}
  - {at: d3, player: red, tile: officer}
  - {at: d4, player: red, tile: officer}
  - {at: e2, player: red, tile: officer}
actions:
  - place scout e1 north
expect:
  to-move: blue
  board: {b2: null}
