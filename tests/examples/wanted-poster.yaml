format: 1
title: Wanted poster
pack:
  format: 1
  id: example
  abilities:
    wanted-poster:
      when: placed
      target: {side: enemy, kind: [warrior, module], choose: 1}
      do: [{unmark: wanted, target: {marker: wanted}}, {mark: wanted}]
  markers:
    wanted:
      supply: 1
      when: destroyed
      even-netted: true
      target: {side: enemy, kind: hq}
      do: {wound: 2, unstoppable: true}
  tiles:
    - {id: unit, type: warrior, abilities: [wanted-poster]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: sniper, type: instant, action: sniper}
players:
  - {id: red, faction: example, hand: [unit, sniper], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c2, player: blue, tile: post}
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - place unit c5 north
  - play sniper c2
expect:
  board: {c2: null, e1: {wounds: 2}}
