format: 1
title: Jammer
pack:
  format: 1
  id: example
  abilities:
    jammer:
      target: {what: player, side: enemy}
      do: {forbid: instants}
  tiles:
    - {id: unit, type: warrior, abilities: [jammer]}
    - {id: hq, type: hq}
    - {id: sniper, type: instant, action: sniper}
players:
  - {id: red, faction: example, pile: []}
  - {id: blue, faction: example, hand: [sniper], pile: []}
to-move: blue
board:
  - {at: c3, player: red, tile: unit}
expect:
  legal: [discard sniper]
  illegal: [play sniper c3]
