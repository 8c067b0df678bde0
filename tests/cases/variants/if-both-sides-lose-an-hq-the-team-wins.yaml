format: 1
title: If both sides lose an HQ the team wins
rules: [V6.5]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: hq, wounds: 11}
  - {at: a1, player: red, tile: hq, wounds: 19}
  - {at: a2, player: blue, tile: ripper}
  - {at: e3, player: green, tile: hq, wounds: 12}
mode: loner
actions:
  - play battle
expect:
  result: {winners: [blue, green]}
