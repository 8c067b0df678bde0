format: 1
title: Sabotage
pack:
  format: 1
  id: example
  abilities:
    sabotage:
      when: turn
      target: {what: player, side: enemy}
      do: {take: {from: pile, to: discards, tiles: 2, top: true}}
  tiles:
    - {id: unit, type: warrior, abilities: [sabotage]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
    - {id: medic, type: module, edges: {all: {link: true}}, grants: {medic: true}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: [post, wall, medic]}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 sabotage
expect:
  pile: {blue: [medic]}
  discards: {blue: [post, wall]}
