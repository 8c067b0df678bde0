format: 1
title: Teams compare their total health
rules: [V5.4]
players:
  - {id: red, faction: borgo, pile: [mutant]}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
  - {id: gold, faction: hegemony, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: a3, player: blue, tile: hq, wounds: 2}
  - {at: e1, player: green, tile: hq, wounds: 5}
  - {at: e3, player: gold, tile: hq, wounds: 2}
mode: teams
actions:
  - end
  - end
  - end
  - end
expect:
  result: {winners: [blue, gold]}
