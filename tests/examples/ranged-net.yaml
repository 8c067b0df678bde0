format: 1
title: Ranged Net
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, abilities: [gives-orders, ranged-net]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c5, player: red, tile: unit}
  - {at: c1, player: blue, tile: hq}
actions:
  - use c5 gives-orders
  - use c5 ranged-net c1
expect:
  board: {c1: {netted: true}}
