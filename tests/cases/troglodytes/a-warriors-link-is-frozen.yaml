format: 1
title: A warrior's link is frozen
rules: [TR4.2]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: troglodytes}
board:
  - {at: c4, player: red, tile: field-medic-lu, facing: south}
  - {at: c3, player: red, tile: mirage}
  - {at: c5, player: blue, tile: frost, facing: south}
  - {at: c2, player: blue, tile: icicle}
outcomes:
  - {destroyed: [c3, c5], wounds: {}}
