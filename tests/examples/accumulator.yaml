format: 1
title: Accumulator
pack:
  format: 1
  id: example
  abilities:
    accumulator:
      when: battle-end
      if: {marker: spark, at-most: 1}
      do: {mark: spark}
      also: [{when: hitting, who: {reach: linked, side: friend}, by: shot, optional: true, if: {marker: spark}, do: [{adjust: 1, per: {reach: self, marker: spark}}, {unmark: spark}]}]
  markers:
    spark:
      several: true
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, abilities: [accumulator]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: gun1, type: warrior, initiative: [1], edges: {front: {ranged: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c4, player: red, tile: unit, markers: [spark, spark]}
  - {at: c3, player: red, tile: gun1}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
  - {destroyed: [], wounds: {c1: 3}}
