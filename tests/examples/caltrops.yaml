format: 1
title: Caltrops
pack:
  format: 1
  id: example
  abilities:
    caltrops:
      target: {reach: adjacent, side: enemy}
      do: {switch-off: mobility}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [caltrops]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: outpost, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: blue, tile: unit}
  - {at: c2, player: red, tile: runner}
  - {at: a1, player: red, tile: runner}
actions: []
expect:
  legal: [move a1 a2 north]
  illegal: [move c2 c1 north]
