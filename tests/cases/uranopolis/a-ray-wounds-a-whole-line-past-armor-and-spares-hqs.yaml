format: 1
title: A Ray wounds a whole line, past armor, and spares HQs
rules: [UR5.3]
players:
  - {id: red, faction: uranopolis, hand: [ray], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c1, player: blue, tile: hq}
  - {at: c2, player: blue, tile: guard}
  - {at: c3, player: blue, tile: mine}
  - {at: c5, player: red, tile: wastes}
  - {at: d2, player: blue, tile: guard}
actions:
  - play ray c1-c2-c3-c4-c5
expect:
  board: {c1: {wounds: 0}, c2: {wounds: 1}, c5: {wounds: 1}, d2: {wounds: 0}}
  foundations: {c3: null}
