format: 1
title: Overwatch
pack:
  format: 1
  id: example
  abilities:
    overwatch:
      when: entering
      who: {reach: line, side: enemy, first: true, is: in-turn}
      if: [{not: in-battle}, {reach: subject, not: hq}]
      limit: turn
      target: subject
      do: {strike: {kind: ranged, strength: 1, no-bonus: true}}
  tiles:
    - {id: unit, type: warrior, edges: {front: {overwatch: true}}}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [wall, wall], pile: []}
to-move: blue
board:
  - {at: c5, player: red, tile: unit}
actions:
  - place wall c2 north
  - place wall c3 north
expect:
  board: {c2: {wounds: 1}, c3: {wounds: 0}}
