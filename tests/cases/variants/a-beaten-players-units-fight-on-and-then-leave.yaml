format: 1
title: A beaten player's units fight on and then leave
rules: [V2.1, V2.2, V2.3]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c2, player: red, tile: claws, facing: north-east}
  - {at: c1, player: blue, tile: hq, wounds: 19}
  - {at: a3, player: blue, tile: stormtrooper, facing: north}
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: green, tile: hq}
actions:
  - play battle
expect:
  out: {blue: true}
  board: {a3: null, a1: {wounds: 2}}
  to-move: green
  result: null
