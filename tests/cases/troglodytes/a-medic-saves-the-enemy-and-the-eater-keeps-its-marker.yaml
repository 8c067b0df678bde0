format: 1
title: A medic saves the enemy, and the eater keeps its marker
rules: [TR5.3]
players:
  - {id: red, faction: troglodytes, hand: [cannibalize-enemy], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle, markers: [eyes]}
  - {at: c2, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: medic, facing: south}
actions:
  - play cannibalize-enemy c3 c2
expect:
  board: {c2: {tile: blocker}, c1: null, c3: {markers: [eyes]}}
  legal: [end]
