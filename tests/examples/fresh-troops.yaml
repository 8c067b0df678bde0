format: 1
title: Fresh Troops
pack:
  format: 1
  id: example
  abilities:
    fresh-troops:
      target: {what: unit, side: own, max-wounds: 0}
      do: {initiative: 2}
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [fresh-troops]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
    - {id: pawn, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: moloch}
board:
  - {at: a1, player: red, tile: unit}
  - {at: c3, player: red, tile: pawn}
  - {at: c2, player: blue, tile: ripper, facing: south}
outcomes:
  - {destroyed: [c2], wounds: {}}
