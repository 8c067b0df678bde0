format: 1
title: Scarecrow
pack:
  format: 1
  id: example
  abilities:
    scarecrow:
      if: {reach: anywhere, what: empty, except: linked}
      target: {reach: linked, what: empty}
      do: {forbid: placing, against: {side: enemy}}
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, abilities: [scarecrow]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [post], pile: []}
to-move: blue
board:
  - {at: c3, player: red, tile: unit}
expect:
  legal: [place post c1 north]
  illegal: [place post c2 north]
