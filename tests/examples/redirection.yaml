format: 1
title: Redirection
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, edges: {back: {redirection-in: true}, front-right: {redirection-out: true}, front-left: {redirection-out: true}}}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: archer, type: warrior, initiative: [1], tags: [heavy], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c5, player: red, tile: archer}
  - {at: e1, player: blue, tile: hq}
  - {at: a1, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: blocker, facing: south-east}
outcomes:
  - {destroyed: [], wounds: {a1: 1, e1: 1}}
