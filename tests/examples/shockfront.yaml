format: 1
title: Shockfront
pack:
  format: 1
  id: example
  abilities:
    shockfront:
      when: turn
      target: {reach: adjacent, side: enemy}
      do: push
  tiles:
    - {id: unit, type: warrior, abilities: [shockfront]}
    - {id: wall, type: warrior, toughness: 5}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: b2, player: red, tile: unit}
  - {at: a1, player: blue, tile: wall}
  - {at: c3, player: blue, tile: wall}
  - {at: d2, player: red, tile: wall}
  - {at: c4, player: red, tile: wall}
actions:
  - use b2 shockfront
expect:
  board: {a1: {tile: wall}, c3: null, d3: {tile: wall}}
