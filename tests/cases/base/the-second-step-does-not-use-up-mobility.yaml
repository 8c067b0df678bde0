format: 1
title: The second step does not use up mobility
rules: [R4.3]
players:
  - {id: red, faction: outpost, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: runner}
  - {at: a1, player: red, tile: recon-center}
actions:
  - play move c5 c4 north
  - move c4 c3 north
  - move c3 c2 north
  - move c2 c1 north
expect:
  board: {c1: {tile: runner}}
  illegal: [move c1 c2 north]
