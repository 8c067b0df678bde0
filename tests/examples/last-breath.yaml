format: 1
title: Last breath
pack:
  format: 1
  id: example
  abilities:
    last-breath:
      when: falling
      if: {is: in-battle, not: fought}
      do: {attack: all-edges}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, abilities: [last-breath]}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist3, type: warrior, initiative: [3], edges: {front: {melee: 1}}}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: fist3}
  - {at: c2, player: blue, tile: wall}
  - {at: e2, player: red, tile: unit}
  - {at: e3, player: blue, tile: fist1}
  - {at: e1, player: blue, tile: wall}
outcomes:
  - {destroyed: [c3, e2], wounds: {c2: 1, e1: 1}}
