format: 1
title: Tactic Cards are for duels only
rules: [AD4.1]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], pile: []}
  - {id: blue, faction: borgo, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: a1, player: red, tile: hq}
expect:
  refused: true
