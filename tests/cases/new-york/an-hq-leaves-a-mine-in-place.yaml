format: 1
title: An HQ leaves a Mine in place
rules: [NY5.2]
players:
  - {id: red, faction: moloch, hand: [move], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c2, player: blue, tile: mine}
  - {at: c3, player: red, tile: hq}
actions:
  - play move c3 c2 north
expect:
  board: {c2: {wounds: 0}}
  foundations: {c2: {tile: mine}}
