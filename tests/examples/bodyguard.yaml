format: 1
title: Bodyguard
pack:
  format: 1
  id: example
  abilities:
    bodyguard:
      when: hit
      who: {reach: adjacent, side: own, kind: hq}
      target: self
      do: redirect
  tiles:
    - {id: unit, type: warrior, initiative: [2], toughness: 2, edges: {front: {melee: 1}}, abilities: [bodyguard]}
    - {id: hq, type: hq, initiative: [0], edges: {all: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: outpost}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: red, tile: unit, facing: south}
  - {at: c1, player: blue, tile: annihilator, facing: north-west}
outcomes:
  - {destroyed: [], wounds: {c4: 2}}
