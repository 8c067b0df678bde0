format: 1
title: A full-board battle does not replace the Final Battle
rules: [R10.3]
players:
  - {id: red, faction: borgo, pile: [scout]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: e1, player: red, tile: assassin, facing: south-west}
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: scout}
  - {at: a2, player: red, tile: scout}
  - {at: a3, player: red, tile: scout}
  - {at: b1, player: red, tile: scout}
  - {at: b2, player: red, tile: scout}
  - {at: b3, player: red, tile: scout}
  - {at: b4, player: red, tile: scout}
  - {at: c1, player: red, tile: scout}
  - {at: c4, player: red, tile: scout}
  - {at: d1, player: red, tile: scout}
  - {at: d2, player: red, tile: scout}
  - {at: d3, player: red, tile: scout}
  - {at: d4, player: red, tile: scout}
  - {at: e2, player: red, tile: scout}
actions:
  - place scout c5 north
  - end
expect:
  result: {winners: [red]}
  board: {e3: {wounds: 2}}
