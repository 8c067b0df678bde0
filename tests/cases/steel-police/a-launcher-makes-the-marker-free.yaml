format: 1
title: A Launcher makes the marker free
rules: [SP1.3]
players:
  - {id: red, faction: steel-police, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c5, player: red, tile: net-of-steel-launcher}
  - {at: e3, player: blue, tile: ripper}
actions:
  - use a1 net-of-steel.2 e3
expect:
  board: {a1: {wounds: 0}, e3: {netted: true}}
