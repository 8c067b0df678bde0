format: 1
title: Only the Object that was netted before the Dance is wounded
rules: [D4.3, D5.1]
players:
  - {id: red, faction: dancer, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: e1, player: red, tile: red-object}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
actions:
  - use dance
  - choose c3
  - choose e1
  - choose e1
  - face north
  - face north
expect:
  board: {c3: {tile: red-object, wounds: 0, netted: true}, e1: {tile: blue-object, wounds: 1, netted: false}}
