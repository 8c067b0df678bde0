format: 1
title: Thorns
pack:
  format: 1
  id: example
  abilities:
    thorns:
      when: wounded
      by: melee
      target: other
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [thorns]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: brawler}
outcomes:
  - {destroyed: [c4], wounds: {c3: 2}}
