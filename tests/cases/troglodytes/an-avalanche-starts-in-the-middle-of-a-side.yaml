format: 1
title: An Avalanche starts in the middle of a side
rules: [TR5.2]
players:
  - {id: red, faction: troglodytes, hand: [avalanche], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: blue, tile: blocker}
expect:
  legal: [play avalanche a2]
  illegal: [play avalanche c1, play avalanche c2]
