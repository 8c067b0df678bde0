format: 1
title: Regeneration
pack:
  format: 1
  id: example
  abilities:
    regeneration:
      when: turn-start
      do: {heal: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [regeneration]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit, wounds: 2}
actions: []
expect:
  board: {c3: {wounds: 1}}
