format: 1
title: An instant does not push it
pack:
  format: 1
  id: example
  abilities:
    unshakeable:
      do: {immune: instant-effects}
  tiles:
    - {id: unit, type: warrior, abilities: [unshakeable]}
    - {id: hq, type: hq}
    - {id: wall, type: warrior, toughness: 5}
    - {id: push-back, type: instant, action: push-back}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [push-back], pile: []}
to-move: blue
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: wall}
expect:
  illegal: [play push-back c2 c3]
