format: 1
title: Censor
pack:
  format: 1
  id: example
  abilities:
    censor:
      when: turn
      target: {what: player, side: enemy}
      do: {take: {from: hand, to: bottom}, which: {type: instant}}
  tiles:
    - {id: unit, type: warrior, abilities: [censor]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: medic, type: module, edges: {all: {link: true}}, grants: {medic: true}}
    - {id: sniper, type: instant, action: sniper}
    - {id: move, type: instant, action: move}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [post, sniper, move], pile: [medic]}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 censor sniper
expect:
  pile: {blue: [medic, sniper]}
  hand: {blue: [post, move]}
