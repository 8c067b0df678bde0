format: 1
title: It may not stay where it is
pack:
  format: 1
  id: example
  abilities:
    hop:
      when: turn
      do: {move: {to: {reach: range, distance: 2, min-distance: 2, what: empty, choose: 1}}}
  tiles:
    - {id: unit, type: warrior, abilities: [hop]}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c5, player: red, tile: unit}
expect:
  illegal: [use c5 hop c5 south]
  legal: [use c5 hop c3 south]
