format: 1
title: Dancer may not be one of the allies
rules: [V6.2]
players:
  - {id: red, faction: borgo, pile: []}
  - {id: blue, faction: dancer, pile: []}
  - {id: green, faction: outpost, pile: []}
board: []
mode: loner
actions: []
expect:
  refused: true
