format: 1
title: An Officer adds nothing to a Gauss Cannon
rules: [SM1.2]
players:
  - {id: red, faction: smart}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: gauss-cannon, facing: north-west}
  - {at: d4, player: red, tile: officer, facing: south-west}
  - {at: c1, player: blue, tile: hq}
  - {at: c3, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c1: 1, c3: 1}}
