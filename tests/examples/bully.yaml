format: 1
title: Bully
pack:
  format: 1
  id: example
  abilities:
    bully:
      when: hitting
      if: {reach: other, is: wounded}
      do: {adjust: 2}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [bully]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: hq, wounds: 1}
outcomes:
  - {destroyed: [], wounds: {c2: 4, c3: 1}}
