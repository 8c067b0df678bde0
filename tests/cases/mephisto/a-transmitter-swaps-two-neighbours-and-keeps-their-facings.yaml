format: 1
title: A Transmitter swaps two neighbours and keeps their facings
rules: [M4.5]
players:
  - {id: red, faction: mephisto, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: hq, facing: south}
  - {at: c2, player: red, tile: claw, facing: south-east}
  - {at: a1, player: red, tile: transmitter}
actions:
  - activate a1 c3 c2
expect:
  board: {c2: {tile: hq, facing: south}, c3: {tile: claw, facing: south-east}}
