format: 1
title: Tunnel mouth
pack:
  format: 1
  id: example
  abilities:
    tunnel-mouth:
      when: turn
      shared: true
      target: {reach: here, side: own}
      do: {move: {to: {what: foundation, side: own, ability: tunnel-mouth, not: self, choose: 1}}}
  tiles:
    - {id: unit, type: foundation, abilities: [tunnel-mouth]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c1, player: red, tile: unit}
  - {at: c5, player: red, tile: unit}
  - {at: c1, player: red, tile: post}
actions:
  - use c1 tunnel-mouth c5 south
expect:
  board: {c1: null, c5: {tile: post, facing: south}}
