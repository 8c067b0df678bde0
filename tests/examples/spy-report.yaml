format: 1
title: Spy Report
pack:
  format: 1
  id: example
  abilities:
    spy-report:
      when: turn
      limit: game
      do: {discard: 1, target: {what: player, side: enemy}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [spy-report]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, hand: [guard, ripper], pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - use c3 spy-report
  - discard ripper
  - end
  - end
expect:
  hand: {blue: [guard]}
  illegal: [use c3 spy-report]
