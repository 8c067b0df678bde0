format: 1
title: A shared best result gives everyone one more turn
rules: [V1.5]
players:
  - {id: red, faction: borgo, pile: [mutant]}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, hand: [brawler], pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: hq}
  - {at: e3, player: green, tile: hq, wounds: 1}
actions:
  - end
  - end
  - end
  - end
  - end
  - place brawler a2 north
  - end
expect:
  result: {winners: [blue]}
