format: 1
title: Any other action forgoes the second step
rules: [R4.3]
players:
  - {id: red, faction: outpost, hand: [move, scout], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: brawler}
  - {at: a1, player: red, tile: recon-center}
actions:
  - play move c4 c3 north
  - discard scout
expect:
  illegal: [move c3 c2 north]
