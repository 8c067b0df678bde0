format: 1
title: If both teams lose an HQ the healthier survivor wins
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
  - {at: a2, player: blue, tile: ripper}
  - {at: c5, player: green, tile: hq, wounds: 3}
  - {at: e3, player: gold, tile: hq, wounds: 2}
mode: teams
actions:
  - play battle
expect:
  result: {winners: [blue, gold]}
