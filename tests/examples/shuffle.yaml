format: 1
title: Both chosen units take part
pack:
  format: 1
  id: example
  abilities:
    shuffle:
      when: turn
      target: {reach: adjacent, side: own, choose: 2}
      do: swap
  tiles:
    - {id: unit, type: warrior, abilities: [shuffle]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: wall}
  - {at: c4, player: red, tile: post}
actions:
  - use c3 shuffle
expect:
  board: {c4: {tile: wall}}
