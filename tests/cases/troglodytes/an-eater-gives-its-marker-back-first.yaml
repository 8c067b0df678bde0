format: 1
title: An eater gives its marker back first
rules: [TR1.3, TR2.1]
players:
  - {id: red, faction: troglodytes, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle, markers: [lungs]}
  - {at: c2, player: red, tile: tundra}
actions:
  - use c3 cannibalism c2
  - choose 2
expect:
  board: {c3: {markers: [claws]}}
