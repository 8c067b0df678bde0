format: 1
title: A net only slows Mephisto
rules: [M1.3]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c5, player: red, tile: accelerator}
  - {at: c4, player: blue, tile: net-fighter, facing: north}
  - {at: c2, player: blue, tile: ripper, facing: south}
outcomes:
  - {destroyed: [c2], wounds: {c3: 2}}
