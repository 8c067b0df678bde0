format: 1
title: Limbs move own units only
rules: [M3.4, M4.2]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: borgo, pile: []}
  - {id: gold, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: limbs}
  - {at: e1, player: green, tile: brawler}
mode: teams
actions: []
expect:
  legal: [activate a1 c3 c2 south]
  illegal: [activate a1 e1 e2 south]
