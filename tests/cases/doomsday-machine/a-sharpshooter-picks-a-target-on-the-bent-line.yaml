format: 1
title: A Sharpshooter picks a target on the bent line
rules: [DM2.2]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
  - {id: green, faction: new-york}
  - {id: gold, faction: outpost}
board:
  - {at: c5, player: green, tile: sharpshooter}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: d2, player: blue, tile: blocker}
  - {at: e1, player: blue, tile: hq}
  - {at: c1, player: blue, tile: blocker}
mode: teams
outcomes:
  - {destroyed: [], wounds: {d2: 1}}
  - {destroyed: [], wounds: {e1: 1}}
