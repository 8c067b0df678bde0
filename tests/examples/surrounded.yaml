format: 1
title: Surrounded
pack:
  format: 1
  id: example
  abilities:
    surrounded:
      if: {reach: adjacent, side: enemy, at-least: 2}
      do: {edges: {all: {melee: 1}}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [surrounded]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: blocker}
outcomes:
  - {destroyed: [], wounds: {c2: 2, c4: 1}}
