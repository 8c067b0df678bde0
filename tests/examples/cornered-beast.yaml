format: 1
title: Cornered beast
pack:
  format: 1
  id: example
  abilities:
    cornered-beast:
      if: {reach: anywhere, side: enemy, kind: hq, count: health, more-than: {reach: self, count: health}}
      target: {reach: adjacent, side: friend}
      do: {initiative: 1}
      also: [{if: {count: health, at-most: 7}, do: {attacks-at: 2}}]
  tiles:
    - {id: unit, type: hq, abilities: [cornered-beast]}
    - {id: fist1, type: warrior, initiative: [1], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c4, player: red, tile: unit, wounds: 1}
  - {at: e1, player: blue, tile: unit}
  - {at: c3, player: red, tile: fist1}
  - {at: c2, player: blue, tile: fist1, facing: south}
outcomes:
  - {destroyed: [c2], wounds: {c4: 1}}
