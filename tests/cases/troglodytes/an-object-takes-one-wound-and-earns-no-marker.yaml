format: 1
title: An Object takes one wound and earns no marker
rules: [TR5.3]
players:
  - {id: red, faction: troglodytes, hand: [cannibalize-enemy], pile: []}
  - {id: blue, faction: dancer, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c2, player: blue, tile: blue-object}
actions:
  - play cannibalize-enemy c3 c2
expect:
  board: {c2: {wounds: 1}, c3: {markers: []}}
  legal: [end]
