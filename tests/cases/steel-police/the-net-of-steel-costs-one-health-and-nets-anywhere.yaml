format: 1
title: The Net of Steel costs one health and nets anywhere
rules: [SP1.1]
players:
  - {id: red, faction: steel-police, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: ripper}
  - {at: e1, player: blue, tile: hq}
  - {at: c3, player: blue, tile: ripper}
actions:
  - use a1 net-of-steel e3
expect:
  board: {a1: {wounds: 1}, e3: {netted: true}}
  illegal: [use a1 net-of-steel c3, use a1 net-of-steel e1]
