format: 1
title: A Spy shares a Field Medic's help
rules: [SR2.2]
players:
  - {id: red, faction: sand-runners}
  - {id: blue, faction: new-york}
board:
  - {at: c4, player: red, tile: field-medic-lu, facing: south}
  - {at: c3, player: blue, tile: spy-shooter}
  - {at: c2, player: red, tile: hammer, facing: north-west}
outcomes:
  - {destroyed: [c4], wounds: {}}
