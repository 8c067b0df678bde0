format: 1
title: Enemy Agitators that face each other take nothing
rules: [VE3.4]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c3, player: blue, tile: agitator, facing: south}
  - {at: c4, player: red, tile: agitator}
actions: []
expect:
  board: {c3: {controller: blue}, c4: {controller: red}}
