format: 1
title: A marker stays through a battle
rules: [TR2.3]
players:
  - {id: red, faction: troglodytes, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle, markers: [eyes]}
actions:
  - play battle
expect:
  board: {c3: {markers: [eyes]}}
