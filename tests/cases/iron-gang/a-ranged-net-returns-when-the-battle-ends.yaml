format: 1
title: A Ranged Net returns when the battle ends
rules: [IG3.3]
players:
  - {id: red, faction: iron-gang, hand: [order], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: ripper, markers: [ranged-net]}
  - {at: c2, player: red, tile: hq, facing: south}
  - {at: c5, player: blue, tile: blocker, markers: [ranged-net]}
actions:
  - play order 1
expect:
  board: {c2: {wounds: 0}, c5: {netted: false, markers: []}}
