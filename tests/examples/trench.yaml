format: 1
title: Trench
pack:
  format: 1
  id: example
  abilities:
    trench:
      target: {reach: here, side: friend, not: hq}
      do: [{immune: pushing}, {trait: lets-lines-pass, against: {side: enemy}}]
  tiles:
    - {id: unit, type: foundation, abilities: [trench]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
    - {id: gauss, type: warrior, initiative: [1], edges: {front: {piercing: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c3, player: red, tile: post}
  - {at: c5, player: blue, tile: gauss}
  - {at: c1, player: red, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
