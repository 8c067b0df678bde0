format: 1
title: War Cry
pack:
  format: 1
  id: example
  abilities:
    war-cry:
      when: turn
      target: {reach: adjacent, side: own}
      do: {melee: 2, until: turn-end}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [war-cry]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c4, player: red, tile: unit, facing: south}
  - {at: c3, player: red, tile: pawn}
  - {at: c2, player: blue, tile: hq}
actions:
  - use c4 war-cry
  - play battle
expect:
  board: {c2: {wounds: 3}}
