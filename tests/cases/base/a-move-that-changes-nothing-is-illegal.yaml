format: 1
title: A Move that changes nothing is illegal
rules: [R3.2]
players:
  - {id: red, faction: borgo, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
actions: []
expect:
  legal: [play move c3 c3 south, play move c3 c2 north]
  illegal: [play move c3 c3 north]
