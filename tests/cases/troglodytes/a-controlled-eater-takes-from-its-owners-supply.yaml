format: 1
title: A controlled eater takes from its owner's supply
rules: [TR1.4]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: troglodytes, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: icicle}
  - {at: c2, player: red, tile: guard}
to-move: red
actions:
  - use c3 cannibalism c2
  - choose 1
expect:
  board: {c2: null, c3: {markers: [lungs]}}
