format: 1
title: An Agitator under a Scoper takes for the Scoper's side
rules: [VE3.1]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: red, tile: guard}
  - {at: c5, player: blue, tile: scoper}
actions: []
expect:
  board: {c3: {controller: blue}}
