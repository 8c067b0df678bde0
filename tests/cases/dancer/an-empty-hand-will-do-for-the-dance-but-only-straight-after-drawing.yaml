format: 1
title: An empty hand will do for the Dance, but only straight after drawing
rules: [D4.1]
players:
  - {id: red, faction: dancer, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: blue-object}
actions: []
expect:
  legal: [use dance]
