format: 1
title: Veteran
pack:
  format: 1
  id: example
  abilities:
    veteran:
      when: killing
      do: {melee: 1, until: never}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [veteran]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, hand: [battle, battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: scout}
  - {at: e2, player: blue, tile: hq}
actions:
  - play battle
  - end
expect:
  board: {c3: {markers: [veteran/1]}}
