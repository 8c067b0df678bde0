format: 1
title: Loner
pack:
  format: 1
  id: example
  abilities:
    loner:
      do: {toughness: 2, if: {reach: adjacent, side: friend, at-most: 0}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [loner]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit, wounds: 2, facing: south}
  - {at: c2, player: blue, tile: brawler, facing: south}
outcomes:
  - {destroyed: [], wounds: {c3: 4}}
