format: 1
title: Undertaker
pack:
  format: 1
  id: example
  abilities:
    undertaker:
      when: destroyed
      who: {side: own, not: self}
      target: subject
      do: {return: pool}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [undertaker]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: outpost, hand: [sniper], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: blue, tile: unit}
  - {at: a1, player: blue, tile: pawn}
actions:
  - play sniper a1
expect:
  pool: {blue: [pawn]}
  discards: {blue: []}
