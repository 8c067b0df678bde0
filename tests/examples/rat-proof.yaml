format: 1
title: Rat proof
pack:
  format: 1
  id: example
  abilities:
    rat-proof:
      do: {immune: wounds, against: {tag: rat}}
  tiles:
    - {id: unit, type: warrior, toughness: 5, abilities: [rat-proof]}
    - {id: hq, type: hq}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: rat, type: warrior, tags: [rat], initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: rat}
  - {at: c2, player: blue, tile: fist1, facing: south}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
