format: 1
title: A net on the Incubator beats the net that depends on it
rules: [M5.5]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c1, player: red, tile: incubator, markers: [net]}
  - {at: c2, player: blue, tile: net-fighter, facing: north}
  - {at: d2, player: blue, tile: ripper}
actions: []
expect:
  board: {c2: {netted: false}, c1: {netted: true}, d2: {netted: false}}
