format: 1
title: Battery
pack:
  format: 1
  id: example
  abilities:
    battery:
      when: turn-end
      do: {mark: charge}
      also: [{when: turn, cost: {marker: charge}, target: {side: enemy, choose: 1}, do: {wound: 2}}]
  markers:
    charge: {supply: 3, several: true}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [battery]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: e3, player: blue, tile: hq}
actions:
  - end
  - end
  - use c3 battery e3
expect:
  board: {e3: {wounds: 2}, c3: {markers: []}}
