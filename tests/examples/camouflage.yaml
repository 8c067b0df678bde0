format: 1
title: Camouflage
pack:
  format: 1
  id: example
  abilities:
    camouflage:
      do: {immune: [instants, abilities]}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [camouflage]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: blue, tile: unit}
actions:
  - play sniper c3
expect:
  board: {c3: {wounds: 0}}
