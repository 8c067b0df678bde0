format: 1
title: Its side turns the Field Generator once a turn
rules: [AD3.4]
players:
  - {id: red, faction: moloch, add-ons: [field-generator], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c4, player: red, tile: field-generator, facing: south-east}
  - {at: b4, player: blue, tile: scout, facing: south-west}
actions:
  - end
  - use c4 console north
expect:
  board: {c4: {facing: north}}
