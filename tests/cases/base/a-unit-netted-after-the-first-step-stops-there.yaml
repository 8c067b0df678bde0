format: 1
title: A unit netted after the first step stops there
rules: [R4.3]
players:
  - {id: red, faction: outpost, hand: [move], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: brawler}
  - {at: a1, player: red, tile: recon-center}
  - {at: c2, player: blue, tile: net-fighter, facing: south}
actions:
  - play move c4 c3 north
expect:
  illegal: [move c3 c4 north]
