format: 1
title: Duel
pack:
  format: 1
  id: example
  abilities:
    duel:
      when: turn
      target: {not: hq, choose: 2}
      do: skirmish
  markers:
    venom:
      supply: 2
  tiles:
    - {id: unit, type: instant, action: duel}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist3, type: warrior, initiative: [3], edges: {front: {melee: 1}}}
    - {id: fist2, type: warrior, initiative: [2], edges: {front: {melee: 1}}}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, hand: [unit], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: fist2}
  - {at: c2, player: blue, tile: fist1, facing: south}
  - {at: b3, player: red, tile: wall, markers: [venom]}
  - {at: b4, player: blue, tile: fist3}
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - play unit
  - choose c3
  - choose c2
expect:
  to-move: red
  board: {c2: null, c3: {wounds: 0}, b3: {wounds: 0}}
