format: 1
title: An Avalanche wounds five cells and spares HQs
rules: [TR5.2]
players:
  - {id: red, faction: troglodytes, hand: [avalanche], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: blue, tile: blocker}
  - {at: d1, player: blue, tile: blocker}
  - {at: e1, player: blue, tile: hq}
  - {at: c2, player: red, tile: tundra}
  - {at: d2, player: blue, tile: blocker}
  - {at: c3, player: blue, tile: blocker}
actions:
  - play avalanche d1
expect:
  board: {c1: {wounds: 1}, d1: {wounds: 1}, e1: {wounds: 0}, c2: {wounds: 1}, d2: {wounds: 1}, c3: {wounds: 0}}
