format: 1
title: With no marker to take an eater is left with none
rules: [TR1.3]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: icicle, markers: [lungs]}
  - {at: a3, player: red, tile: icicle, markers: [lungs]}
  - {at: e1, player: red, tile: icicle, markers: [lungs]}
  - {at: e3, player: red, tile: tundra, markers: [claws]}
  - {at: c1, player: red, tile: tundra, markers: [claws]}
  - {at: c5, player: red, tile: tundra, markers: [claws]}
  - {at: c3, player: red, tile: icicle, markers: [eyes]}
  - {at: b2, player: red, tile: kids}
actions:
  - use c3 cannibalism b2
expect:
  board: {c3: {markers: []}, b2: null}
