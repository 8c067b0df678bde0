format: 1
title: The Transport Base carries every side
rules: [AD2.3]
players:
  - {id: red, faction: moloch, add-ons: [transport-base], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: c3, player: red, tile: transport-base}
  - {at: c4, player: red, tile: blocker}
  - {at: c2, player: blue, tile: blue-object}
actions:
  - move c4 c5 north
  - end
  - move c2 c1 north
expect:
  board: {c5: {tile: blocker}, c1: {tile: blue-object}}
