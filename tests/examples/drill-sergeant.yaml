format: 1
title: Drill Sergeant
pack:
  format: 1
  id: example
  abilities:
    drill-sergeant:
      target: {reach: adjacent, side: own, no-tag: heavy}
      do: {grant: mobility}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [drill-sergeant]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: archer, type: warrior, initiative: [1], tags: [heavy], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: pawn}
  - {at: c4, player: red, tile: archer}
actions: []
expect:
  legal: [move c2 c1 north]
  illegal: [move c4 c5 north]
