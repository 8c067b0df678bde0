format: 1
title: Haunting
pack:
  format: 1
  id: example
  abilities:
    haunting:
      while-in: pool
      target: {side: own, kind: warrior}
      do: {melee: 1}
  tiles:
    - {id: unit, type: warrior, abilities: [haunting]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, pool: [unit]}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: fist1}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c2: 2}}
