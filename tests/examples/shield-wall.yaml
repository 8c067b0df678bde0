format: 1
title: Shield Wall
pack:
  format: 1
  id: example
  abilities:
    shield-wall:
      when: hit
      each-edge: armor
      do: {adjust: -1}
  tiles:
    - {id: unit, type: warrior, toughness: 2, edges: {back: {armor: true}}, abilities: [shield-wall]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: brawler}
outcomes:
  - {destroyed: [], wounds: {c3: 1}}
