format: 1
title: Overdrive
pack:
  format: 1
  id: example
  abilities:
    overdrive:
      when: turn
      limit: turn
      times: 2
      cost: {wounds: 1}
      do: {use: move}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [overdrive]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 overdrive c2 north
  - use c2 overdrive c1 north
expect:
  board: {c1: {wounds: 2}}
