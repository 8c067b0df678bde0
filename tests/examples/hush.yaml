format: 1
title: Hush
pack:
  format: 1
  id: example
  abilities:
    hush:
      target: {reach: adjacent, side: enemy, kind: [module, implant]}
      do: silence
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [hush]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: borgo}
board:
  - {at: c3, player: red, tile: unit, facing: south}
  - {at: c2, player: blue, tile: officer}
  - {at: c1, player: blue, tile: brawler, facing: south-east}
  - {at: d1, player: red, tile: hq}
outcomes:
  - {destroyed: [c1, c2], wounds: {d1: 2}}
