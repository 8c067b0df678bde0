format: 1
title: Boomerang
pack:
  format: 1
  id: example
  abilities:
    boomerang:
      while-in: discards
      when: turn-end
      do: {take: {from: discards, to: hand}, which: {this: true}}
  tiles:
    - {id: unit, type: warrior, abilities: [boomerang]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, discards: [unit, post], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - end
expect:
  hand: {red: [unit]}
  discards: {red: [post]}
