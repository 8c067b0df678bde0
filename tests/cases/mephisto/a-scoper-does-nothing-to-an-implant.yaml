format: 1
title: A Scoper does nothing to an implant
rules: [M3.1]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: jaws}
  - {at: a2, player: blue, tile: scoper}
actions: []
expect:
  legal: [activate a1]
