format: 1
title: Demolition wounds three cells, friends and HQs too, with no bonus or armor
rules: [UR2.1, UR2.2]
players:
  - {id: red, faction: uranopolis}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: ravager}
  - {at: b2, player: red, tile: combat-generator, facing: south-east}
  - {at: d2, player: blue, tile: blocker, facing: south-west}
  - {at: d3, player: red, tile: wastes}
  - {at: e2, player: blue, tile: hq}
  - {at: e3, player: blue, tile: blocker}
outcomes:
  - {destroyed: [d3], wounds: {d2: 2, e2: 2}}
