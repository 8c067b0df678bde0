format: 1
title: Dazed
pack:
  format: 1
  id: example
  abilities:
    dazed:
      when: wounded
      by: [blast, instant, ability]
      do: {forbid: attacking, until: battle-end}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [dazed]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: outpost, hand: [sniper, battle], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: blue, tile: unit}
  - {at: c2, player: red, tile: hq}
actions:
  - play sniper c3
  - play battle
expect:
  board: {c2: {wounds: 0}}
