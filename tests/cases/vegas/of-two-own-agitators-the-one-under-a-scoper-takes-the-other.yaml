format: 1
title: Of two own Agitators the one under a Scoper takes the other
rules: [VE3.4]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: agitator, facing: south}
  - {at: c4, player: red, tile: agitator}
  - {at: c5, player: blue, tile: scoper}
actions: []
expect:
  board: {c3: {controller: blue}, c4: {controller: red}}
