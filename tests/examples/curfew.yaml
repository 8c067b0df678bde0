format: 1
title: Curfew
pack:
  format: 1
  id: example
  abilities:
    curfew:
      when: turn-start
      whose: enemy
      target: {reach: adjacent, side: enemy}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, abilities: [curfew]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall}
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - end
expect:
  board: {c2: {wounds: 1}}
