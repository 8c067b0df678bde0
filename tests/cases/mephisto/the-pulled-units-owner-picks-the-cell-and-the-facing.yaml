format: 1
title: The pulled unit's owner picks the cell and the facing
rules: [M4.4]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a3, player: red, tile: tentacles}
  - {at: d1, player: blue, tile: hq}
actions:
  - activate a3 c3 d1
  - choose d2
  - face south
expect:
  board: {d2: {tile: hq, facing: south}, d1: null}
  to-move: red
