format: 1
title: Force Field
pack:
  format: 1
  id: example
  abilities:
    force-field:
      when: hit
      by: shot
      limit: battle
      do: cancel
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [force-field]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: hmg}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
