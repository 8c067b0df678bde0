format: 1
title: With a Sandstorm empty Quicksands may move, but not under the cover
rules: [SR4.4]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: quicksands}
  - {at: c4, player: blue, tile: blocker}
actions:
  - play sandstorm c2
  - accept
expect:
  legal: [choose b2]
  illegal: [choose c2, choose c4]
