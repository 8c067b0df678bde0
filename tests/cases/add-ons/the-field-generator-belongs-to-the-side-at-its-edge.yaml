format: 1
title: The Field Generator belongs to the side at its edge
rules: [AD3.4]
players:
  - {id: red, faction: moloch, add-ons: [field-generator]}
  - {id: blue, faction: borgo}
board:
  - {at: c4, player: red, tile: field-generator, facing: south-east}
  - {at: b4, player: blue, tile: scout, facing: south-west}
  - {at: c3, player: red, tile: ripper}
  - {at: c2, player: blue, tile: brawler, facing: south}
outcomes:
  - {destroyed: [c3], wounds: {}}
