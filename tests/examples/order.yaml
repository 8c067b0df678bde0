format: 1
title: Order
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: instant, action: order}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: fanatic, type: warrior, abilities: [fanatic]}
players:
  - {id: red, faction: example, hand: [unit], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: fanatic}
  - {at: c2, player: blue, tile: blocker}
actions:
  - play unit 2
  - use c3 fanatic
expect:
  board: {c3: null, c2: {wounds: 1}}
