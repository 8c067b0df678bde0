format: 1
title: Toughness given along a link
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, edges: {front: {armor: true}}}
    - {id: plating, type: module, edges: {front: {link: true}}, grants: {extra-toughness: true}}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: red, tile: plating}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
