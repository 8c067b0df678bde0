format: 1
title: Stubborn
pack:
  format: 1
  id: example
  abilities:
    stubborn:
      do: {immune: [pushing, control]}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [stubborn]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: vegas, hand: [push-back], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: blue, tile: unit}
  - {at: c4, player: red, tile: agitator}
  - {at: d3, player: red, tile: guard}
actions: []
expect:
  board: {c3: {controller: blue}}
  illegal: [play push-back d3 c3]
