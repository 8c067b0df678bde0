format: 1
title: Scorching Ray
pack:
  format: 1
  id: example
  abilities:
    scorching-ray:
      when: attacking
      each-edge: piercing
      target: {reach: edge}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {piercing: 1}}, abilities: [scorching-ray]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c2: 2}}
