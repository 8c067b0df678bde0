format: 1
title: Smoke
pack:
  format: 1
  id: example
  abilities:
    smoke:
      when: turn
      target: {what: empty, choose: 1}
      do: {trait: blocks-lines, until: battle-end}
  tiles:
    - {id: unit, type: instant, action: smoke}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: gun1, type: warrior, initiative: [1], edges: {front: {ranged: 1}}}
    - {id: move, type: instant, action: move}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, hand: [unit], pile: [battle, move, move]}
  - {id: blue, faction: example, pile: [move, move, move, move]}
board:
  - {at: c5, player: blue, tile: gun1}
  - {at: c1, player: red, tile: wall}
  - {at: b4, player: blue, tile: gun1}
  - {at: b1, player: red, tile: wall}
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - discard move
  - play unit c3
  - play battle
expect:
  board: {c1: {wounds: 0}, b1: {wounds: 1}}
