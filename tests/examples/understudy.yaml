format: 1
title: Understudy
pack:
  format: 1
  id: example
  abilities:
    understudy:
      when: turn
      target: {reach: adjacent, choose: 1}
      do: {copy-abilities: target, target: self, until: turn-end}
  tiles:
    - {id: unit, type: warrior, abilities: [understudy]}
    - {id: hq, type: hq}
    - {id: runner, type: warrior, toughness: 5, abilities: [mobility]}
    - {id: move, type: instant, action: move}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: runner}
actions:
  - use c3 understudy c2
  - move c3 c4 north
expect:
  board: {c4: {tile: unit}}
