format: 1
title: Blood bond
pack:
  format: 1
  id: example
  abilities:
    blood-bond:
      when: hit
      who: {reach: linked, side: friend}
      optional: true
      target: {reach: linked, side: friend, except: subject, choose: 1}
      do: {one-of: [{adjust: -1, wound: 1, unstoppable: true, if: {count: hit-wounds, at-least: 1}}, {adjust: -2, wound: 2, unstoppable: true, if: {count: hit-wounds, at-least: 2}}, {adjust: -3, wound: 3, unstoppable: true, if: {count: hit-wounds, at-least: 3}}]}
  tiles:
    - {id: unit, type: module, edges: {all: {link: true}}, abilities: [blood-bond]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: red, tile: wall}
  - {at: c4, player: red, tile: wall}
  - {at: c1, player: blue, tile: fist1, facing: south}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
  - {destroyed: [], wounds: {c4: 1}}
