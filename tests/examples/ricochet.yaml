format: 1
title: Ricochet
pack:
  format: 1
  id: example
  abilities:
    ricochet:
      when: wounding
      by: shot
      limit: phase
      optional: true
      target: {reach: line, from: other, heading: [left, right], side: enemy, first: true, choose: 1}
      do: {strike: {kind: ranged, strength: 1, no-bonus: true}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {ranged: 1}}, abilities: [ricochet]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: plated, type: warrior, toughness: 5, edges: {all: {armor: true}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c5, player: red, tile: unit}
  - {at: c3, player: blue, tile: wall}
  - {at: e1, player: blue, tile: wall}
  - {at: a1, player: blue, tile: plated}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
  - {destroyed: [], wounds: {c3: 1, e1: 1}}
