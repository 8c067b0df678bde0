format: 1
title: Brood mother
pack:
  format: 1
  id: example
  abilities:
    brood-mother:
      when: wounded
      if: {is: in-battle}
      do: {grant: spawn, until: battle-end}
    spawn:
      when: battle-end
      optional: true
      target: {reach: adjacent, what: empty, choose: 1}
      do: {place: pool, which: {tag: rat}}
  tiles:
    - {id: unit, type: hq, abilities: [brood-mother]}
    - {id: post, type: warrior}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
    - {id: move, type: instant, action: move}
    - {id: battle, type: instant, action: battle}
    - {id: rat, type: warrior, tags: [rat], initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, pool: [rat], pile: [battle, move, move, move]}
  - {id: blue, faction: example, pile: [move, move, move, move]}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: fist1}
  - {at: e1, player: blue, tile: post}
actions:
  - discard move
  - play battle
  - accept
  - choose c2
  - face north
expect:
  board: {c2: {tile: rat}}
