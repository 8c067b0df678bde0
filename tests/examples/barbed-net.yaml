format: 1
title: Barbed Net
pack:
  format: 1
  id: example
  abilities:
    barbed-net:
      when: battle-start
      each-edge: net
      target: {reach: edge, side: enemy}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, edges: {front: {net: true}}, abilities: [barbed-net]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
