format: 1
title: Hover
pack:
  format: 1
  id: example
  abilities:
    hover:
      do: {immune: melee}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [hover]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: brawler}
  - {at: c1, player: blue, tile: commando, facing: north-east}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
