format: 1
title: Hoarder
pack:
  format: 1
  id: example
  abilities:
    hoarder:
      do: [{melee: 1, per: {reach: self, count: hand}}, {melee: 1, per: {reach: self, count: pool}}]
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, abilities: [hoarder]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, hand: [post, post], pool: [post]}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c2: 4}}
