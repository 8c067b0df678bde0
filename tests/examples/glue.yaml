format: 1
title: Glue
pack:
  format: 1
  id: example
  abilities:
    glue:
      target: {reach: adjacent, side: any, not: self}
      do: {forbid: moving}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [glue]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: outpost, hand: [move], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: blue, tile: unit}
  - {at: c2, player: red, tile: brawler}
actions: []
expect:
  illegal: [play move c2 c1 north]
