format: 1
title: Stalker
pack:
  format: 1
  id: example
  abilities:
    stalker:
      when: turn
      target: {side: enemy, having: {reach: adjacent, side: own}, choose: 1}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [stalker]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: unit}
  - {at: c3, player: red, tile: pawn}
  - {at: c2, player: blue, tile: blocker}
  - {at: e3, player: blue, tile: blocker}
actions: []
expect:
  legal: [use a1 stalker c2]
  illegal: [use a1 stalker e3]
