format: 1
title: Quicksands spare an HQ and a friend
rules: [SR4.2]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: quicksands}
  - {at: c3, player: blue, tile: hq}
  - {at: e3, player: red, tile: quicksands}
  - {at: e3, player: red, tile: hammer}
actions:
  - play sandstorm a1
expect:
  board: {c3: {wounds: 0}, e3: {wounds: 0}}
  foundations: {c3: null, e3: {tile: quicksands}}
