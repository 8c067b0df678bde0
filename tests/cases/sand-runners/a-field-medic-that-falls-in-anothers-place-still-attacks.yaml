format: 1
title: A Field Medic that falls in another's place still attacks
rules: [SR2.3]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: field-medic-lu, facing: south}
  - {at: c3, player: red, tile: mirage, facing: south-west}
  - {at: c2, player: blue, tile: hq}
  - {at: c5, player: blue, tile: blocker}
outcomes:
  - {destroyed: [c4], wounds: {c5: 1}}
