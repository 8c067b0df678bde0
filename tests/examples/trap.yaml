format: 1
title: Trap
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, toughness: 2, edges: {back: {trap: true}}}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: hmg}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c2: 1}}
