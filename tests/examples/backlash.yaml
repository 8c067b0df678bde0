format: 1
title: Backlash
pack:
  format: 1
  id: example
  abilities:
    backlash:
      when: hit
      target: other
      do: {wound: 1, per: {count: hit-strength}}
  tiles:
    - {id: unit, type: warrior, toughness: 5, edges: {back: {armor: true}}, abilities: [backlash]}
    - {id: hq, type: hq}
    - {id: cannon, type: warrior, toughness: 5, initiative: [1], edges: {front: {ranged: 2}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: cannon}
outcomes:
  - {destroyed: [], wounds: {c3: 1, c5: 2}}
