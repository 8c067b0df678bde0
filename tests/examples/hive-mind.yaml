format: 1
title: A module that works for you is shared
pack:
  format: 1
  id: example
  abilities:
    hive-mind:
      target: {reach: linked, side: enemy}
      do: takeover
      also: [{target: {reach: [self, linked], side: own}, do: [share, share-taken]}]
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, abilities: [hive-mind]}
    - {id: hq, type: hq}
    - {id: fist2, type: warrior, initiative: [2], edges: {front: {melee: 1}}}
    - {id: wall, type: warrior, toughness: 5}
    - {id: officer, type: module, edges: {all: {link: true}}, grants: {melee: 1, ranged: 1}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: officer}
  - {at: c4, player: red, tile: fist2, facing: south}
  - {at: c5, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c5: 2}}
