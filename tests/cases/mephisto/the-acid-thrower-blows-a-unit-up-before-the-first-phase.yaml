format: 1
title: The Acid Thrower blows a unit up before the first phase
rules: [M5.6]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: hq, facing: north-west}
  - {at: c3, player: red, tile: incubator, markers: [acid-thrower]}
  - {at: c2, player: blue, tile: hybrid, facing: south}
  - {at: c4, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c4: 1}}
  - {destroyed: [c2, c3], wounds: {c4: 2}}
