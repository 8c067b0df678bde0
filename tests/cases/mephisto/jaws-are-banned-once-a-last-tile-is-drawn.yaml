format: 1
title: Jaws are banned once a last tile is drawn
rules: [M4.1]
players:
  - {id: red, faction: mephisto, pile: [claw]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: jaws}
actions: []
expect:
  illegal: [activate a1]
