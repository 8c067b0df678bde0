format: 1
title: A netted implant cannot be activated
rules: [M3.2]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: jaws}
  - {at: a2, player: blue, tile: net-fighter, facing: north}
actions: []
expect:
  illegal: [activate a1]
