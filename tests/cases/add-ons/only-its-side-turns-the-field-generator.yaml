format: 1
title: Only its side turns the Field Generator
rules: [AD3.4]
players:
  - {id: red, faction: moloch, add-ons: [field-generator], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c4, player: red, tile: field-generator, facing: south-east}
  - {at: b4, player: blue, tile: scout, facing: south-west}
expect:
  illegal: [use c4 console north]
