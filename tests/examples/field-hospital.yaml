format: 1
title: Field hospital
pack:
  format: 1
  id: example
  abilities:
    field-hospital:
      do: {medic-uses: 2}
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, grants: {medic: true}, abilities: [field-hospital]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist3, type: warrior, initiative: [3], edges: {front: {melee: 1}}}
    - {id: fist2, type: warrior, initiative: [2], edges: {front: {melee: 1}}}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: wall}
  - {at: c1, player: blue, tile: fist3, facing: south}
  - {at: b2, player: blue, tile: fist2, facing: north-east}
  - {at: d2, player: blue, tile: fist1, facing: north-west}
outcomes:
  - {destroyed: [c3], wounds: {c2: 1}}
