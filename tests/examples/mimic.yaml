format: 1
title: Mimic
pack:
  format: 1
  id: example
  abilities:
    mimic:
      when: battle-start
      target: {reach: adjacent, kind: warrior, choose: 1}
      do: {copy-attacks: target, target: self, until: battle-end}
  tiles:
    - {id: unit, type: warrior, abilities: [mimic]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: gun1, type: warrior, initiative: [1], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: red, tile: gun1, facing: south}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
