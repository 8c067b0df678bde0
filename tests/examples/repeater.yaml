format: 1
title: Repeater
pack:
  format: 1
  id: example
  abilities:
    repeater:
      do: {copy-grants: {reach: adjacent, side: friend, kind: module}}
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, abilities: [repeater]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: officer, type: module, edges: {all: {link: true}}, grants: {melee: 1, ranged: 1}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: red, tile: officer}
  - {at: c2, player: red, tile: fist1}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
