format: 1
title: Railgun
pack:
  format: 1
  id: example
  abilities:
    railgun:
      when: turn
      cost: {marker: [charge, charge]}
      target: {side: enemy, choose: 1}
      do: {wound: 3}
  markers:
    charge: {supply: 5, several: true}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [railgun]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit, markers: [charge, charge, charge]}
  - {at: e3, player: red, tile: unit, markers: [charge]}
  - {at: c2, player: blue, tile: hq}
actions:
  - use c3 railgun c2
expect:
  board: {c2: {wounds: 3}, c3: {markers: [charge]}}
  illegal: [use e3 railgun c2]
