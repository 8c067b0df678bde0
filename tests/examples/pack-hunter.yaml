format: 1
title: Pack Hunter
pack:
  format: 1
  id: example
  abilities:
    pack-hunter:
      when: always
      do: {melee: 1, per: {reach: adjacent, side: friend, kind: warrior}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [pack-hunter]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: red, tile: pawn, facing: south}
  - {at: b3, player: red, tile: pawn, facing: south-west}
  - {at: d3, player: red, tile: hq}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c2: 3, c3: 1}}
