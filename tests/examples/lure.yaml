format: 1
title: Lure
pack:
  format: 1
  id: example
  abilities:
    lure:
      target: {reach: adjacent, what: empty}
      do: {forbid: placing-elsewhere, against: {side: enemy}}
  tiles:
    - {id: unit, type: warrior, abilities: [lure]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [post], pile: []}
to-move: blue
board:
  - {at: c3, player: red, tile: unit}
expect:
  legal: [place post c2 north]
  illegal: [place post c1 north]
