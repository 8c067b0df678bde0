format: 1
title: A net on a Toughener beats the net of the unit that lives by it
rules: [M2.6]
players:
  - {id: red, faction: moloch, hand: [net-fighter], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c3, player: blue, tile: hq}
  - {at: d2, player: blue, tile: net-fighter, facing: north, wounds: 1}
actions:
  - place net-fighter c2 south-west
expect:
  board: {d2: null, c3: {netted: true}}
