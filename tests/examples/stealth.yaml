format: 1
title: Stealth
pack:
  format: 1
  id: example
  abilities:
    stealth:
      do: {forbid: being-chosen, against: {side: enemy}}
  tiles:
    - {id: unit, type: warrior, abilities: [stealth]}
    - {id: hq, type: hq}
    - {id: post, type: warrior}
    - {id: sniper, type: instant, action: sniper}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [sniper], pile: []}
to-move: blue
board:
  - {at: c3, player: red, tile: unit}
  - {at: c1, player: red, tile: post}
expect:
  legal: [play sniper c1]
  illegal: [play sniper c3]
