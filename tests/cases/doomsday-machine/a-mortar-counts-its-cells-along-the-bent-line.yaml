format: 1
title: A Mortar counts its cells along the bent line
rules: [DM2.2]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
  - {id: green, faction: sharrash}
  - {id: gold, faction: outpost}
board:
  - {at: c4, player: green, tile: mortar}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: d2, player: blue, tile: hq}
  - {at: c2, player: blue, tile: blocker}
mode: teams
outcomes:
  - {destroyed: [], wounds: {d2: 2, c3: 1}}
