format: 1
title: An eater destroys a tough friend and takes a marker
rules: [TR1.1, TR1.3]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c2, player: red, tile: tundra}
  - {at: e1, player: red, tile: icicle}
  - {at: e2, player: red, tile: kids}
actions:
  - use c3 cannibalism c2
  - choose 2
expect:
  board: {c2: null, c3: {markers: [claws]}}
  illegal: [use e1 cannibalism e2]
