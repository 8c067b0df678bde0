format: 1
title: An eater eats a tough enemy and may still eat a friend
rules: [TR5.3]
players:
  - {id: red, faction: troglodytes, hand: [cannibalize-enemy], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: icicle}
  - {at: c2, player: blue, tile: blocker}
  - {at: c4, player: red, tile: kids}
actions:
  - play cannibalize-enemy c3 c2
  - choose 1
expect:
  board: {c2: null, c3: {markers: [lungs]}}
  legal: [use c3 cannibalism c4]
