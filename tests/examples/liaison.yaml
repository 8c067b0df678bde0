format: 1
title: Liaison
pack:
  format: 1
  id: example
  abilities:
    liaison:
      target: {side: ally}
      do: {melee: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [liaison]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: outpost}
board:
  - {at: a1, player: red, tile: unit}
  - {at: c3, player: green, tile: brawler}
  - {at: c2, player: blue, tile: hq}
  - {at: d1, player: red, tile: pawn, facing: south-west}
mode: teams
outcomes:
  - {destroyed: [c3, d1], wounds: {c2: 4}}
