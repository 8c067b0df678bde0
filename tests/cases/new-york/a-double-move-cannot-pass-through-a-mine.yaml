format: 1
title: A double move cannot pass through a Mine
rules: [NY5.1]
players:
  - {id: red, faction: outpost, hand: [move], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c2, player: blue, tile: mine}
  - {at: c3, player: red, tile: brawler}
  - {at: a1, player: red, tile: recon-center}
actions:
  - play move c3 c2 north
expect:
  board: {c2: null}
  illegal: [move c2 c1 north]
