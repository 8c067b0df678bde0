format: 1
title: The marked player discards
pack:
  format: 1
  id: example
  abilities:
    tithe:
      when: turn
      target: {what: player, side: enemy}
      do: {mark: tithe-mark}
  markers:
    tithe-mark:
      supply: 1
      when: turn-start
      do: [{discard: 1}, {unmark: tithe-mark}]
  tiles:
    - {id: unit, type: instant, action: tithe}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, hand: [unit, post], pile: []}
  - {id: blue, faction: example, hand: [wall], pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - play unit
  - end
  - end
expect:
  discards: {red: [unit], blue: [wall]}
