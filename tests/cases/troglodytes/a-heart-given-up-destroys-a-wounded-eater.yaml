format: 1
title: A Heart given up destroys a wounded eater
rules: [TR2.4]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle, wounds: 1, markers: [heart]}
  - {at: c2, player: red, tile: tundra}
actions:
  - use c3 cannibalism c2
  - choose 1
expect:
  board: {c3: null}
