format: 1
title: The Tactic card is used once
rules: [AD4.4]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: red, tile: blocker}
actions:
  - play tactic c3 c4 north
expect:
  board: {c4: {tile: blocker}}
  illegal: [play tactic.2]
  discards: {red: []}
