format: 1
title: Pack instinct
pack:
  format: 1
  id: example
  abilities:
    pack-instinct:
      when: hitting
      by: melee
      do: [{adjust: 1, if: {reach: adjacent, from: other, side: friend, ability: pack-instinct, not: self}}, {adjust: 1, if: {reach: adjacent, from: other, side: friend, ability: pack-instinct, not: self, at-least: 2}}]
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, abilities: [pack-instinct]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c4, player: red, tile: unit}
  - {at: c3, player: blue, tile: wall}
  - {at: c2, player: red, tile: unit}
  - {at: b2, player: red, tile: unit}
  - {at: d2, player: red, tile: unit}
outcomes:
  - {destroyed: [], wounds: {c3: 3}}
