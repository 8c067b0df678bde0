format: 1
title: Keep pace
pack:
  format: 1
  id: example
  abilities:
    keep-pace:
      do: {set-initiative: 1, per: {reach: edge, count: initiative}}
  tiles:
    - {id: unit, type: warrior, initiative: [0], edges: {front: {melee: 1}}, abilities: [keep-pace]}
    - {id: hq, type: hq}
    - {id: fist3, type: warrior, initiative: [3], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: fist3, facing: south}
outcomes:
  - {destroyed: [c2, c3], wounds: {}}
