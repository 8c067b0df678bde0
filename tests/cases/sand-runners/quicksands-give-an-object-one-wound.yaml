format: 1
title: Quicksands give an Object one wound
rules: [SR4.2]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: c3, player: red, tile: quicksands}
  - {at: c3, player: blue, tile: blue-object}
actions:
  - play sandstorm a1
expect:
  board: {c3: {wounds: 1}}
  foundations: {c3: null}
