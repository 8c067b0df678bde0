format: 1
title: A wounded eater that takes the Heart again lives
rules: [TR2.4]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle, wounds: 2, markers: [heart]}
  - {at: c4, player: red, tile: hq}
  - {at: c2, player: red, tile: tundra}
actions:
  - use c3 cannibalism.2 c2
  - choose 6
expect:
  board: {c3: {wounds: 2, markers: [heart]}}
