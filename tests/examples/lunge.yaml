format: 1
title: Lunge
pack:
  format: 1
  id: example
  abilities:
    lunge:
      when: attacking
      each-edge: melee
      target: {reach: line, distance: 2, side: enemy, first: true}
      do: [{hold-fire: melee}, {strike: {kind: melee}}]
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [lunge]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
