format: 1
title: Judo
pack:
  format: 1
  id: example
  abilities:
    judo:
      when: battle-start
      target: {reach: edge, side: enemy}
      do: {wound: 1, per: {reach: target, count: strength}}
  tiles:
    - {id: unit, type: warrior, abilities: [judo]}
    - {id: hq, type: hq}
    - {id: tank, type: warrior, toughness: 5, initiative: [1], edges: {front: {melee: 3}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: tank}
outcomes:
  - {destroyed: [], wounds: {c2: 3}}
