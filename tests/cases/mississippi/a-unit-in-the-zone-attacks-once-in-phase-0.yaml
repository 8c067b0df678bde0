format: 1
title: A unit in the Zone attacks once, in phase 0
rules: [MI4.2]
players:
  - {id: red, faction: mississippi}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: zone}
  - {at: c3, player: blue, tile: stormtrooper}
  - {at: b2, player: blue, tile: scout, facing: south-east}
  - {at: c1, player: red, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
