format: 1
title: Dig In
pack:
  format: 1
  id: example
  abilities:
    dig-in:
      when: turn
      do: {edges: {all: {armor: true}}, until: next-turn}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [dig-in]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: outpost, hand: [battle], pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: blue, tile: hmg}
actions:
  - use c3 dig-in
  - end
  - play battle
expect:
  board: {c3: {wounds: 0, markers: []}}
