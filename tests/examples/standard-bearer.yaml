format: 1
title: Standard bearer
pack:
  format: 1
  id: example
  abilities:
    standard-bearer:
      target: {reach: adjacent, side: own}
      do: {add-tag: guarded}
    warden:
      target: {tag: guarded}
      do: {immune: melee}
  tiles:
    - {id: unit, type: module, abilities: [standard-bearer]}
    - {id: warden, type: module, abilities: [warden]}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: a1, player: red, tile: warden}
  - {at: d3, player: red, tile: unit}
  - {at: c3, player: red, tile: wall}
  - {at: c4, player: blue, tile: fist}
outcomes:
  - {destroyed: [], wounds: {}}
