format: 1
title: Wiretap
pack:
  format: 1
  id: example
  abilities:
    wiretap:
      when: drawn
      whose: enemy
      if: {count: drawn, at-least: 2}
      target: subject
      do: {discard: 1}
  tiles:
    - {id: unit, type: warrior, abilities: [wiretap]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, pile: [post, post]}
to-move: blue
board:
  - {at: c3, player: red, tile: unit}
expect:
  discards: {blue: [post]}
  hand: {blue: [post]}
