format: 1
title: Adaptation
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, abilities: [adaptation]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 adaptation
  - face south
  - end
  - end
  - use c3 adaptation.2
  - face north
expect:
  board: {c3: {markers: [], facing: north}}
  illegal: [use c3 adaptation]
