format: 1
title: Slippery
pack:
  format: 1
  id: example
  abilities:
    slippery:
      do: {immune: nets}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [slippery]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: net-fighter}
actions: []
expect:
  board: {c3: {netted: false}}
