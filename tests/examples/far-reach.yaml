format: 1
title: A unit keeps its added attack however many others have added edges
pack:
  format: 1
  id: example
  abilities:
    far-reach:
      do: [{edges: {back: {armor: true}}}, {edges: {back-left: {armor: true}}}, {edges: {front: {melee: 1}}}]
  tiles:
    - {id: hq, type: hq}
    - {id: w, type: warrior, count: 20, initiative: [1], toughness: 5, abilities: [far-reach]}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq}
  - {at: e2, player: red, tile: w, facing: south}
  - {at: a2, player: red, tile: w}
  - {at: a3, player: red, tile: w}
  - {at: b1, player: red, tile: w}
  - {at: b2, player: red, tile: w}
  - {at: b3, player: red, tile: w}
  - {at: b4, player: red, tile: w}
  - {at: c1, player: red, tile: w}
  - {at: c2, player: red, tile: w}
outcomes:
  - {destroyed: [], wounds: {e3: 1}}
