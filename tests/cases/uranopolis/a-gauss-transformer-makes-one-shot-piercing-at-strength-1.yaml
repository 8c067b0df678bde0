format: 1
title: A Gauss Transformer makes one shot piercing, at strength 1
rules: [UR3.1, UR3.3]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: inferno, facing: south-east}
  - {at: b4, player: red, tile: gauss-transformer, facing: south-east}
  - {at: d4, player: red, tile: transport, facing: south-west}
  - {at: c3, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c3: 2}}
  - {destroyed: [], wounds: {c1: 1, c3: 1}}
