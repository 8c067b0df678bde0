format: 1
title: Endless Redirection
pack:
  format: 1
  id: example
  tiles:
    - {id: unit, type: warrior, edges: {back-left: {redirection-in: true}, back: {redirection-in: true}, back-right: {redirection-out: true}, front: {redirection-out: true}}}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: archer, type: warrior, initiative: [1], tags: [heavy], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: d3, player: red, tile: unit, facing: south-east}
  - {at: c4, player: red, tile: unit, facing: south-west}
  - {at: a3, player: red, tile: archer, facing: north-east}
  - {at: c1, player: blue, tile: hq}
outcomes:
  - {destroyed: [c1], wounds: {}}
