format: 1
title: Ghost
pack:
  format: 1
  id: example
  abilities:
    ghost:
      do: {trait: lets-lines-pass}
  tiles:
    - {id: unit, type: warrior, abilities: [ghost]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: gun1, type: warrior, initiative: [1], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: gun1}
  - {at: c1, player: red, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
