format: 1
title: Parting shot
pack:
  format: 1
  id: example
  abilities:
    parting-shot:
      when: destroyed
      target: edge
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, abilities: [parting-shot]}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit, facing: south-east}
  - {at: c4, player: blue, tile: fist}
  - {at: d3, player: blue, tile: wall}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [c3], wounds: {d3: 1}}
