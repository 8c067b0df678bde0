format: 1
title: Tether
pack:
  format: 1
  id: example
  abilities:
    tether:
      when: turn
      target: {reach: between, from: {side: own, ability: tether}, side: enemy, choose: 1}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, count: 2, abilities: [tether]}
    - {id: hq, type: hq}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c1, player: red, tile: unit}
  - {at: c4, player: red, tile: unit}
  - {at: c2, player: blue, tile: blocker}
  - {at: c5, player: blue, tile: blocker}
actions:
  - use c1 tether c2
expect:
  board: {c2: {wounds: 1}}
  illegal: [use c4 tether c5]
