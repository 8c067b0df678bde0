format: 1
title: Overload
pack:
  format: 1
  id: example
  abilities:
    overload:
      when: battle-start
      if: {marker: charge, at-least: 2}
      do: [{blast: 2, target: adjacent}, destroy]
  markers:
    charge: {supply: 5, several: true}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [overload]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: unit, markers: [charge, charge]}
  - {at: e3, player: red, tile: unit, markers: [charge]}
  - {at: c2, player: blue, tile: hq}
outcomes:
  - {destroyed: [c3], wounds: {c2: 2}}
