format: 1
title: Looter
pack:
  format: 1
  id: example
  abilities:
    looter:
      when: placed
      do: {draw: 1}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [looter]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: archer, type: warrior, initiative: [1], tags: [heavy], edges: {front: {ranged: 1}}}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, hand: [unit, pawn], pile: [battle, archer, pawn]}
  - {id: blue, faction: moloch, pile: []}
board: []
actions:
  - discard pawn
  - place unit c3 north
expect:
  hand: {red: [battle, archer]}
