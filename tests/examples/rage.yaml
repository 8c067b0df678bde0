format: 1
title: Rage
pack:
  format: 1
  id: example
  abilities:
    rage:
      do: {melee: 1, per: {reach: self, count: wounds}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, toughness: 3, abilities: [rage]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit, wounds: 2}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c3: 2, c2: 3}}
