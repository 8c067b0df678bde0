format: 1
title: A Battle tile makes the Assassin strike all sides but the common
rules: [AD3.3]
players:
  - {id: red, faction: moloch, add-ons: [assassin, transport-base], hand: [battle, move], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: blue, tile: assassin/assassin}
  - {at: c4, player: blue, tile: hq}
  - {at: d3, player: red, tile: blocker}
  - {at: b2, player: red, tile: transport-base}
actions:
  - use c3 contract
expect:
  board: {c4: {wounds: 1}, d3: {wounds: 1}, b2: {wounds: 0}}
  hand: {red: [move]}
  to-move: red
  illegal: [use c3 contract]
