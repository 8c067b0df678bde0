format: 1
title: Salvage
pack:
  format: 1
  id: example
  abilities:
    salvage:
      when: turn
      do: {take: {from: discards, to: hand}, which: {type: [module, implant, foundation]}}
  tiles:
    - {id: unit, type: warrior, abilities: [salvage]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: medic, type: module, edges: {all: {link: true}}, grants: {medic: true}}
    - {id: officer, type: module, edges: {all: {link: true}}, grants: {melee: 1, ranged: 1}}
players:
  - {id: red, faction: example, discards: [post, medic, officer], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 salvage medic
expect:
  hand: {red: [medic]}
  discards: {red: [post, officer]}
