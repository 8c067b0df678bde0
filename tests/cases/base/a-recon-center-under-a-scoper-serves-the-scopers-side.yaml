format: 1
title: A Recon Center under a Scoper serves the Scoper's side
rules: [R4.3, R6.5]
players:
  - {id: red, faction: outpost, hand: [move], pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c4, player: red, tile: brawler}
  - {at: a1, player: blue, tile: recon-center}
  - {at: a2, player: red, tile: scoper}
actions:
  - play move c4 c3 north
expect:
  legal: [move c3 c2 north]
