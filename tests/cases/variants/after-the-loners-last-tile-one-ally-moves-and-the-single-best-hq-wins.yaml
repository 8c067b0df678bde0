format: 1
title: After the Loner's last tile one ally moves, and the single best HQ wins
rules: [V6.4, V6.6]
players:
  - {id: red, faction: borgo, pile: [mutant]}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: a1, player: red, tile: hq, wounds: 8}
  - {at: c3, player: blue, tile: hq, wounds: 10}
  - {at: e3, player: green, tile: hq}
mode: loner
actions:
  - end
  - end
expect:
  result: {winners: [blue, green]}
