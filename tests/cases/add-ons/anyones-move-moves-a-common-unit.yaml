format: 1
title: Anyone's Move moves a common unit
rules: [AD2.1]
players:
  - {id: red, faction: moloch, add-ons: [transport-base], hand: [move], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: blue, tile: transport-base}
actions:
  - play move c3 c2 north
expect:
  board: {c2: {tile: transport-base}}
