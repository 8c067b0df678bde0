format: 1
title: Turret
pack:
  format: 1
  id: example
  abilities:
    turret:
      if: {is: inner}
      do: {edges: {back: {ranged: 1, link: true}, front: {piercing: 1}}}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [turret]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c1, player: blue, tile: hq}
  - {at: c5, player: blue, tile: blocker, facing: north-west}
outcomes:
  - {destroyed: [], wounds: {c1: 1, c5: 1}}
