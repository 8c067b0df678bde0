format: 1
title: Adjacent cells are left out
pack:
  format: 1
  id: example
  abilities:
    long-jump:
      when: turn
      target: {what: empty, except: adjacent, choose: 1}
      do: {move: {to: target}, target: self}
  tiles:
    - {id: unit, type: warrior, abilities: [long-jump]}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
expect:
  illegal: [use c3 long-jump c2 north]
  legal: [use c3 long-jump c1 north]
