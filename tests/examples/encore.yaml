format: 1
title: Encore
pack:
  format: 1
  id: example
  abilities:
    encore:
      when: turn
      target: {side: own, not: hq, choose: 1}
      do: as-if-placed
    shockwave:
      when: placed
      target: adjacent
      do: {wound: 1}
  tiles:
    - {id: unit, type: instant, action: encore}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: bomber, type: warrior, abilities: [shockwave]}
players:
  - {id: red, faction: example, hand: [unit], pile: []}
  - {id: blue, faction: example, pile: []}
board:
  - {at: c3, player: red, tile: bomber}
  - {at: c2, player: blue, tile: wall}
actions:
  - play unit c3
expect:
  board: {c2: {wounds: 1}}
