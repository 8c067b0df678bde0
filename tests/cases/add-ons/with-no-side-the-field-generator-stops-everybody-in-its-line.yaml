format: 1
title: With no side the Field Generator stops everybody in its line
rules: [AD3.4]
players:
  - {id: red, faction: moloch, add-ons: [field-generator]}
  - {id: blue, faction: borgo}
board:
  - {at: c5, player: red, tile: field-generator, facing: south-east}
  - {at: c3, player: red, tile: ripper}
  - {at: c2, player: blue, tile: brawler, facing: south}
outcomes:
  - {destroyed: [], wounds: {}}
