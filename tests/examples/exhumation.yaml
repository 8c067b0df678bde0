format: 1
title: Exhumation
pack:
  format: 1
  id: example
  abilities:
    exhumation:
      when: turn
      target: {reach: adjacent, from: {side: own, kind: hq}, what: empty, choose: 1}
      do: [{place: discards, which: {type: warrior}}, {grant: crumble, target: target}]
    crumble:
      when: battle-end
      even-netted: true
      do: {destroy: true, unstoppable: true}
  tiles:
    - {id: unit, type: instant, action: exhumation}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: move, type: instant, action: move}
    - {id: battle, type: instant, action: battle}
players:
  - {id: red, faction: example, hand: [unit], discards: [wall], pile: [battle, move, move]}
  - {id: blue, faction: example, pile: [move, move, move, move]}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - discard move
  - play unit a2 wall north
  - play battle
expect:
  board: {a2: null}
  discards: {red: [move, unit, battle, wall]}
