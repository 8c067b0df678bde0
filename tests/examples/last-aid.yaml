format: 1
title: A step with its own target still runs
pack:
  format: 1
  id: example
  abilities:
    last-aid:
      when: battle-start
      target: {reach: adjacent, side: friend, if-any: true}
      do: [{heal: 1}, {remove: true, target: self}]
  tiles:
    - {id: unit, type: module, abilities: [last-aid]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c1, player: blue, tile: wall}
outcomes:
  - {destroyed: [c3], wounds: {}}
