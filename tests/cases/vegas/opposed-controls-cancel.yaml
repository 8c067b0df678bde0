format: 1
title: Opposed controls cancel
rules: [VE3.3]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: blue, tile: brawler}
  - {at: c4, player: red, tile: agitator}
  - {at: c2, player: red, tile: agitator, facing: south}
  - {at: c1, player: blue, tile: scoper}
actions: []
expect:
  board: {c3: {controller: blue}}
