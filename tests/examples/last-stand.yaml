format: 1
title: Last stand
pack:
  format: 1
  id: example
  abilities:
    last-stand:
      do: {falls-late: battle-end}
  tiles:
    - {id: unit, type: warrior, initiative: [1], edges: {front: {melee: 1}}, abilities: [last-stand]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: fist3, type: warrior, initiative: [3], edges: {front: {melee: 1}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c4, player: blue, tile: fist3}
  - {at: c2, player: blue, tile: wall}
outcomes:
  - {destroyed: [c3], wounds: {c2: 1}}
