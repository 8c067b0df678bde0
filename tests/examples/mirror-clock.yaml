format: 1
title: Mirror clock
pack:
  format: 1
  id: example
  abilities:
    mirror-clock:
      do: [{initiative: -9, target: {reach: linked, side: enemy, having: {reach: here, count: initiative, at-least: 3}}}, {initiative: -1, target: {reach: linked, side: enemy, having: {reach: here, count: initiative, at-least: 2, at-most: 2}}}, {initiative: 1, target: {reach: linked, side: enemy, having: {reach: here, count: initiative, at-least: 1, at-most: 1}}}, {initiative: 3, target: {reach: linked, side: enemy, having: {reach: here, count: initiative, at-most: 0}}}]
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, abilities: [mirror-clock]}
    - {id: hq, type: hq}
    - {id: fist3, type: warrior, initiative: [3], edges: {front: {melee: 1}}}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c4, player: red, tile: unit}
  - {at: c3, player: blue, tile: fist3}
  - {at: c2, player: red, tile: fist1, facing: south}
outcomes:
  - {destroyed: [c3], wounds: {}}
