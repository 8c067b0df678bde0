format: 1
title: Under a Scoper a long link keeps its length
rules: [DM3.2]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: outpost}
board:
  - {at: c5, player: red, tile: officer}
  - {at: b4, player: blue, tile: scoper}
  - {at: c3, player: blue, tile: commando, facing: south-west}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
