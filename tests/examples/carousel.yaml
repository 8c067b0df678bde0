format: 1
title: Carousel
pack:
  format: 1
  id: example
  abilities:
    carousel:
      when: turn
      target: adjacent
      do: {circle: 1}
  tiles:
    - {id: unit, type: module, abilities: [carousel]}
    - {id: wall, type: warrior, toughness: 5}
    - {id: pawn, type: warrior, toughness: 1}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall}
  - {at: d2, player: red, tile: pawn, facing: south}
  - {at: b3, player: blue, tile: hq}
actions:
  - use c3 carousel
expect:
  board: {c2: null, d2: {tile: wall}, d3: {tile: pawn, facing: south}, b2: {tile: hq}}
