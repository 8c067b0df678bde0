format: 1
title: Pied piper
pack:
  format: 1
  id: example
  abilities:
    pied-piper:
      when: turn
      target: {reach: adjacent, what: empty, choose: 1}
      do: {place: pile, which: {tag: rat}}
  tiles:
    - {id: unit, type: warrior, abilities: [pied-piper]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: move, type: instant, action: move}
    - {id: rat, type: warrior, tags: [rat], initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, pile: [move, move, move, post, rat]}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
actions:
  - discard move
  - use c3 pied-piper c2 rat north
expect:
  board: {c2: {tile: rat}}
  pile: {red: [post]}
