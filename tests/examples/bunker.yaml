format: 1
title: Bunker
pack:
  format: 1
  id: example
  abilities:
    bunker:
      do: {immune: [shots, blasts]}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [bunker]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: hybrid}
  - {at: d3, player: blue, tile: clown, facing: south-east}
outcomes:
  - {destroyed: [], wounds: {}}
  - {destroyed: [d3], wounds: {}}
