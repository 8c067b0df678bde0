format: 1
title: Double Move
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, abilities: [double-move]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: unit}
actions:
  - use c4 double-move c3 north
  - move c3 c2 south
expect:
  board: {c2: {facing: south}}
  illegal: [move c2 c1 north]
