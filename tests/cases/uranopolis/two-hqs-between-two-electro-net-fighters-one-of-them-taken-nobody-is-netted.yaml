format: 1
title: 'Two HQs between two Electro Net Fighters, one of them taken: nobody is netted'
rules: [UR1.5, UR1.6]
players:
  - {id: red, faction: uranopolis, pile: [move, move, move, move, move, move, move]}
  - {id: blue, faction: vegas, pile: [move, move, move, move, move, move, move]}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq, facing: south-east}
  - {at: b2, player: red, tile: electro-net-fighter, facing: north-east}
  - {at: d2, player: red, tile: electro-net-fighter, facing: south-west}
actions:
  - discard move
expect:
  board: {c3: {netted: false}, c2: {netted: false}, b2: {netted: false}, d2: {netted: false}}
