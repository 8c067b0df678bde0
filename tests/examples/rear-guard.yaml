format: 1
title: Rear guard
pack:
  format: 1
  id: example
  abilities:
    rear-guard:
      when: battle-start
      target: {reach: line, heading: back, side: enemy, first: true}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, abilities: [rear-guard]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: wall}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c5: 1}}
