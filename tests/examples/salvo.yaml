format: 1
title: Salvo
pack:
  format: 1
  id: example
  abilities:
    salvo:
      when: turn
      cost: {discard: 1}
      do: {attack: all-edges}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [salvo]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, hand: [pawn], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: hq}
actions:
  - use c3 salvo
expect:
  board: {c2: {wounds: 1}}
  discards: {red: [pawn]}
