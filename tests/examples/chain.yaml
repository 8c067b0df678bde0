format: 1
title: Chain
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, abilities: [gives-orders, chain]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: unit}
  - {at: c4, player: red, tile: unit}
  - {at: c2, player: blue, tile: blocker}
  - {at: c5, player: blue, tile: blocker}
actions:
  - use c1 gives-orders
  - use c1 chain c2
expect:
  board: {c2: {wounds: 1}}
  illegal: [use c4 chain c2]
