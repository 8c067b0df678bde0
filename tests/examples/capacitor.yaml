format: 1
title: Capacitor
pack:
  format: 1
  id: example
  abilities:
    capacitor:
      do: {melee: 1, per: {reach: self, marker: charge}}
      also: [{when: turn-end, do: {mark: charge}}]
  markers:
    charge: {supply: 5, several: true}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [capacitor]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit, markers: [charge, charge, charge]}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [], wounds: {c2: 4, c3: 1}}
