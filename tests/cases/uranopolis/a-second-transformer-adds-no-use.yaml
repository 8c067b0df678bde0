format: 1
title: A second Transformer adds no use
rules: [UR3.2]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: drill, facing: north-west}
  - {at: b4, player: red, tile: gauss-transformer, facing: south-east}
  - {at: c4, player: red, tile: gauss-transformer, facing: south}
  - {at: d4, player: red, tile: transport, facing: south-west}
  - {at: c3, player: blue, tile: hq}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [c4], wounds: {c3: 3}}
  - {destroyed: [c4], wounds: {c1: 1, c3: 3}}
