format: 1
title: Whirl
pack:
  format: 1
  id: example
  abilities:
    whirl:
      when: turned
      target: {reach: adjacent, side: enemy}
      do: {wound: 1}
  tiles:
    - {id: unit, type: warrior, abilities: [whirl]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: rotation, type: instant, action: rotation}
players:
  - {id: red, faction: example, hand: [rotation], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall}
actions:
  - play rotation c3 south
expect:
  board: {c2: {wounds: 1}}
