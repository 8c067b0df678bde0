format: 1
title: Each of two players has the three cards
rules: [AD4.1]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
expect:
  reserve: {red: [base, medic-card, tactic], blue: [base, medic-card, tactic]}
