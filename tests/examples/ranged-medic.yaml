format: 1
title: Ranged Medic
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, abilities: [ranged-medic]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: a1, player: red, tile: unit}
  - {at: c3, player: red, tile: pawn}
  - {at: c4, player: blue, tile: brawler}
outcomes:
  - {destroyed: [a1], wounds: {}}
  - {destroyed: [c3], wounds: {}}
