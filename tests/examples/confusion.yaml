format: 1
title: Confusion
pack:
  format: 1
  id: example
  abilities:
    confusion:
      when: turn
      target: {side: enemy, not: hq, choose: 2}
      do: exchange
  tiles:
    - {id: unit, type: instant, action: confusion}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example, hand: [unit], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c1, player: blue, tile: post}
  - {at: c5, player: blue, tile: wall}
  - {at: a1, player: red, tile: hq}
  - {at: e1, player: blue, tile: hq}
actions:
  - play unit
expect:
  board: {c1: {tile: wall}, c5: {tile: post}}
