format: 1
title: Last Word
pack:
  format: 1
  id: example
  abilities:
    last-word:
      when: destroyed
      target: {reach: adjacent, side: enemy, not: hq, choose: 1, chooser: you}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [last-word]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit, wounds: 2}
  - {at: c4, player: blue, tile: brawler}
  - {at: d2, player: blue, tile: officer}
  - {at: b2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3, c4], wounds: {}}
  - {destroyed: [c3, d2], wounds: {}}
