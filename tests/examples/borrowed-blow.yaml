format: 1
title: A strike has the strength of the edge
pack:
  format: 1
  id: example
  markers:
    borrowed-blow:
      supply: 1
      when: attacking
      each-edge: melee
      do: [{hold-fire: melee}, {strike: {kind: melee}, target: edge}]
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 3}}}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit, markers: [borrowed-blow]}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c2: 3}}
