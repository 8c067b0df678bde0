format: 1
title: Battering ram
pack:
  format: 1
  id: example
  abilities:
    battering-ram:
      when: wounding
      by: melee
      target: {reach: other, not: netted}
      do: [{wound: 1, if: {reach: line, from: other, heading: onward, distance: 1, what: empty, at-most: 0}}, {move: {to: {reach: line, from: other, heading: onward, distance: 1}, keep-facing: true}}]
      also: [{when: wounding, by: melee, optional: true, do: {move: {to: {reach: edge}, keep-facing: true}}}]
  tiles:
    - {id: unit, type: warrior, initiative: [2], edges: {front: {melee: 1}}, abilities: [battering-ram]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c4, player: red, tile: unit}
  - {at: c3, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c2: 1}, moved: {c3: c2}}
  - {destroyed: [], wounds: {c2: 1}, moved: {c3: c2, c4: c3}}
