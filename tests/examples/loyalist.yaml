format: 1
title: Loyalist
pack:
  format: 1
  id: example
  abilities:
    loyalist:
      when: turn
      target: {is: controlled, choose: 1}
      do: {return: hand}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [loyalist]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: a1, player: red, tile: unit}
  - {at: c3, player: red, tile: pawn}
  - {at: c4, player: blue, tile: agitator}
actions:
  - use a1 loyalist c3
expect:
  hand: {red: [pawn]}
  board: {c3: null}
