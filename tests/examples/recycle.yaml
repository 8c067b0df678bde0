format: 1
title: Recycle
pack:
  format: 1
  id: example
  abilities:
    recycle:
      when: turn
      target: {reach: adjacent, side: own, choose: 1}
      do: {take: {from: pool, to: pile}}
  tiles:
    - {id: unit, type: warrior, abilities: [recycle]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, pool: [wall], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: post}
actions:
  - use c3 recycle c2 wall
expect:
  pool: {red: []}
  pile: {red: [wall]}
