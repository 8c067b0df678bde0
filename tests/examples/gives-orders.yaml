format: 1
title: Gives orders
pack:
  format: 1
  id: example
  abilities:
    spur:
      when: ordered
      do: turn
  tiles:
    - {id: unit, type: warrior, abilities: [gives-orders, spur]}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 gives-orders
  - use c3 spur south
expect:
  board: {c3: {facing: south}}
  illegal: [use c3 spur north]
