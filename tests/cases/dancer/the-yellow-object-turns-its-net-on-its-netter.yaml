format: 1
title: The Yellow Object turns its net on its netter
rules: [D5.3]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: red, tile: yellow-object, facing: north}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
actions:
  - play move c3 c3 north-west
expect:
  board: {c3: {wounds: 1, netted: false}, c2: {netted: false}}
