format: 1
title: Parley
pack:
  format: 1
  id: example
  abilities:
    parley:
      manual: true
      when: turn
      text: {en: "Offer your opponent a truce until your next turn.", pl: "Zaproponuj przeciwnikowi rozejm do swojej następnej tury."}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [parley]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions: []
expect:
  legal: [use c3 parley]
