format: 1
title: Phoenix
pack:
  format: 1
  id: example
  abilities:
    phoenix:
      while-in: pool
      when: turn
      target: {what: empty, choose: 1}
      do: {place: this}
  tiles:
    - {id: unit, type: warrior, abilities: [phoenix]}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pool: [unit], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - use phoenix c3 north
expect:
  board: {c3: {tile: unit}}
  pool: {red: []}
