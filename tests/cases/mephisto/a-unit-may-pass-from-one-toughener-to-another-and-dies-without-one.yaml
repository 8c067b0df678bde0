format: 1
title: A unit may pass from one Toughener to another, and dies without one
rules: [M2.5]
players:
  - {id: red, faction: mephisto, hand: [move, move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: probe, wounds: 1}
  - {at: b3, player: red, tile: toughener}
  - {at: e1, player: red, tile: toughener}
actions:
  - play move c3 d2 north
  - play move d2 d3 north
expect:
  board: {d2: null, d3: null}
  discards: {red: [move, move, probe]}
