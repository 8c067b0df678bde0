format: 1
title: An enemy shot is not redirected
rules: [DM2.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: blue, tile: hybrid}
  - {at: c3, player: red, tile: tripler}
  - {at: e1, player: red, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
