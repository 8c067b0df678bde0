format: 1
title: Executioner
pack:
  format: 1
  id: example
  abilities:
    executioner:
      when: battle-start
      target: {reach: adjacent, side: enemy, having: {reach: here, count: health, at-most: 2}}
      do: destroy
  tiles:
    - {id: unit, type: warrior, abilities: [executioner]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall, wounds: 4}
  - {at: c4, player: blue, tile: wall, wounds: 3}
outcomes:
  - {destroyed: [c2], wounds: {c4: 3}}
