format: 1
title: Each other player moves once after the last tile
rules: [V1.4]
players:
  - {id: red, faction: borgo, pile: [mutant]}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: blue, tile: hq, wounds: 1}
  - {at: e3, player: green, tile: hq, wounds: 2}
actions:
  - end
  - end
  - end
expect:
  result: {winners: [red]}
