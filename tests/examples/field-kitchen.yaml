format: 1
title: Field Kitchen
pack:
  format: 1
  id: example
  abilities:
    field-kitchen:
      when: battle-end
      each-edge: link
      target: {reach: edge, side: friend}
      do: {heal: 1}
  tiles:
    - {id: unit, type: warrior, edges: {front: {link: true}}, abilities: [field-kitchen]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: hq, wounds: 3}
outcomes:
  - {destroyed: [], wounds: {c2: 2}}
