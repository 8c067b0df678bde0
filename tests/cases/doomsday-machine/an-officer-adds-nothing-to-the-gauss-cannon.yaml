format: 1
title: An Officer adds nothing to the Gauss Cannon
rules: [DM5.1]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: officer}
  - {at: c4, player: red, tile: gauss-cannon}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
