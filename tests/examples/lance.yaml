format: 1
title: Lance
pack:
  format: 1
  id: example
  abilities:
    lance:
      when: attacking
      target: {reach: line, stops-at: {is: armored}, side: enemy}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {lance: true}}}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: visor, type: warrior, toughness: 5, edges: {back: {armor: true}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c5, player: red, tile: unit}
  - {at: c4, player: blue, tile: wall}
  - {at: c3, player: blue, tile: visor}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c4: 1, c3: 1}}
