format: 1
title: A team that loses an HQ has lost
rules: [V5.3]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
  - {id: gold, faction: hegemony, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: hq, wounds: 18}
  - {at: a1, player: red, tile: hq, wounds: 19}
  - {at: a3, player: green, tile: hq, wounds: 19}
  - {at: e3, player: gold, tile: hq}
mode: teams
actions:
  - play battle
expect:
  result: {winners: [red, green]}
