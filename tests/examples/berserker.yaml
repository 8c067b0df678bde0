format: 1
title: Berserker
pack:
  format: 1
  id: example
  abilities:
    berserker:
      if: {min-wounds: 2}
      do: {melee: 2}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [berserker]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit, wounds: 2}
  - {at: c2, player: blue, tile: blocker}
  - {at: a2, player: red, tile: unit, wounds: 1}
  - {at: a1, player: blue, tile: blocker}
outcomes:
  - {destroyed: [c2], wounds: {a1: 1, a2: 1, c3: 2}}
