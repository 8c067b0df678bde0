format: 1
title: The Tactic card is a Move, a Battle or a Push Back
rules: [AD4.4]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: red, tile: blocker}
  - {at: c2, player: blue, tile: mutant}
expect:
  legal: [play tactic c3 c4 north, play tactic.2, play tactic.3 c3 c2]
