format: 1
title: A netter cannot net its holder, and a Scoper is simply taken
rules: [VE3.1]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: net-fighter, facing: south}
  - {at: a2, player: red, tile: agitator}
  - {at: a1, player: green, tile: scoper}
actions: []
expect:
  board: {c4: {netted: false}, c3: {controller: red}, a1: {controller: red}}
