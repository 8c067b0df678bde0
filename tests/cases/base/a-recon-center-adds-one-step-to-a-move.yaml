format: 1
title: A Recon Center adds one step to a Move
rules: [R4.3]
players:
  - {id: red, faction: outpost, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: brawler}
  - {at: a1, player: red, tile: recon-center}
actions:
  - play move c4 c3 north
  - move c3 c2 south
expect:
  board: {c2: {tile: brawler, facing: south}}
  illegal: [move c2 c1 north]
