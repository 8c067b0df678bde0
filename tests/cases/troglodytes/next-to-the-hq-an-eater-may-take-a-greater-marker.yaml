format: 1
title: Next to the HQ an eater may take a Greater marker
rules: [TR2.2]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c4, player: red, tile: hq}
  - {at: c2, player: red, tile: tundra}
actions:
  - use c3 cannibalism.2 c2
  - choose 6
expect:
  board: {c3: {markers: [heart]}}
