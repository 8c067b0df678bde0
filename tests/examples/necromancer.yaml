format: 1
title: Necromancer
pack:
  format: 1
  id: example
  abilities:
    necromancer:
      when: turn
      target: {reach: adjacent, what: empty, choose: 1}
      do: {place: discards}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [necromancer]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, discards: [pawn, battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 necromancer c2 pawn south
expect:
  board: {c2: {tile: pawn}}
  discards: {red: [battle]}
