format: 1
title: Isolation
pack:
  format: 1
  id: example
  abilities:
    isolation:
      target: {reach: adjacent, side: enemy}
      do: {forbid: bonuses}
  tiles:
    - {id: unit, type: warrior, toughness: 5, abilities: [isolation]}
    - {id: hq, type: hq}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: officer, type: module, edges: {all: {link: true}}, grants: {melee: 1, ranged: 1}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: fist1}
  - {at: c5, player: blue, tile: officer}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
