format: 1
title: Tribute
pack:
  format: 1
  id: example
  abilities:
    tribute:
      when: placed
      target: {side: enemy, not: hq, choose: 1, chooser: opponent}
      do: destroy
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [tribute]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, hand: [unit], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: blue, tile: guard}
  - {at: e3, player: blue, tile: blocker}
actions:
  - place unit c3 north
  - choose c1
expect:
  board: {c1: null}
  to-move: red
