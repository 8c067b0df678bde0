format: 1
title: The Accelerator marker gives two initiative
rules: [M5.3]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: ripper, facing: south}
  - {at: a1, player: red, tile: incubator, markers: [accelerator]}
outcomes:
  - {destroyed: [c2], wounds: {}}
