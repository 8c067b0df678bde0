format: 1
title: The marker of a netted Incubator does nothing
rules: [M5.2]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
  - {at: a1, player: red, tile: incubator, markers: [claw]}
  - {at: a2, player: blue, tile: net-fighter, facing: north}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
