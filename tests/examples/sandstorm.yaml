format: 1
title: Sandstorm
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: instant, action: sandstorm}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example, hand: [unit], pile: []}
  - {id: blue, faction: outpost, pile: []}
board:
  - {at: c1, player: red, tile: hq}
  - {at: c5, player: blue, tile: hmg}
  - {at: c3, player: blue, tile: brawler}
  - {at: c2, player: red, tile: pawn, facing: south}
actions:
  - play unit c3
expect:
  board: {c1: {wounds: 0}, c2: {tile: pawn}, c3: {tile: brawler}}
  to-move: blue
