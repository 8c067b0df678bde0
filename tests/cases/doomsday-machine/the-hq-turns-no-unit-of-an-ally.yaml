format: 1
title: The HQ turns no unit of an ally
rules: [DM1.2]
players:
  - {id: red, faction: doomsday-machine, pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: borgo, pile: []}
  - {id: gold, faction: outpost, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: b2, player: green, tile: mutant}
mode: teams
expect:
  legal: [use a1 turn-own-unit a1 south]
  illegal: [use a1 turn-own-unit b2 south]
