format: 1
title: A net on the Muzzle beats the net on a back edge
rules: [M5.5]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: incubator, markers: [net]}
  - {at: c5, player: red, tile: muzzle}
  - {at: c4, player: blue, tile: net-fighter, facing: south}
  - {at: c2, player: blue, tile: ripper}
actions: []
expect:
  board: {c4: {netted: false}, c5: {netted: true}, c2: {netted: true}}
