format: 1
title: A relay that falls in the phase still redirects
rules: [DM2.3]
players:
  - {id: red, faction: doomsday-machine}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: omega-shooter}
  - {at: c3, player: red, tile: fireblast, facing: north-east}
  - {at: b2, player: blue, tile: ripper, facing: south-east}
  - {at: e1, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {e1: 1}}
