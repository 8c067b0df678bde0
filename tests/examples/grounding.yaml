format: 1
title: Grounding
pack:
  format: 1
  id: example
  abilities:
    hover:
      do: {immune: melee}
    grounding:
      target: {side: enemy, ability: hover}
      do: {switch-off: hover}
  tiles:
    - {id: unit, type: module, abilities: [grounding]}
    - {id: fan, type: module, edges: {front: {link: true}}, grants: {hover: true}}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: a1, player: red, tile: unit}
  - {at: c2, player: blue, tile: fan, facing: south}
  - {at: c3, player: blue, tile: wall}
  - {at: c4, player: red, tile: fist}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
