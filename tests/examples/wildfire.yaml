format: 1
title: Wildfire
pack:
  format: 1
  id: example
  abilities:
    wildfire:
      when: wounding
      target: {reach: other, side: enemy, not: hq}
      do: {mark: fire}
  markers:
    fire:
      supply: 4
      when: battle-end
      even-netted: true
      do: [{wound: 1}, {unmark: fire}, {mark: fire, target: {reach: adjacent, not: hq, no-marker: fire, choose: 1}}]
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, abilities: [wildfire]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c5, player: red, tile: unit}
  - {at: c4, player: blue, tile: wall}
  - {at: c3, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c4: 2}}
