format: 1
title: Far link
pack:
  format: 1
  id: example
  abilities:
    far-link:
      target: {reach: linked, distance: 2, side: friend}
      do: {ranged: 1}
  tiles:
    - {id: unit, type: warrior, edges: {front: {link: true}}, abilities: [far-link]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: archer, type: warrior, initiative: [1], tags: [heavy], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: unit}
  - {at: c3, player: red, tile: archer}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
