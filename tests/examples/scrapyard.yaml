format: 1
title: Scrapyard
pack:
  format: 1
  id: example
  abilities:
    scrapyard:
      when: turn
      do: [{take: {from: hand, to: discards}, which: {type: module}}, {one-of: [{heal: 20, target: {reach: adjacent, side: friend, choose: 1}}, {heal: 1}]}]
  tiles:
    - {id: unit, type: hq, abilities: [scrapyard]}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
    - {id: medic, type: module, edges: {all: {link: true}}, grants: {medic: true}}
players:
  - {id: red, faction: example, hand: [medic, post], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: wall, wounds: 4}
actions:
  - use c3 scrapyard medic
expect:
  board: {c2: {wounds: 0}}
  discards: {red: [medic]}
