format: 1
title: The HQ turns itself but no netted unit
rules: [DM1.1]
players:
  - {id: red, faction: doomsday-machine, pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: c3, player: red, tile: tripler}
  - {at: c4, player: blue, tile: net-fighter}
expect:
  legal: [use a1 turn-own-unit a1 south]
  illegal: [use a1 turn-own-unit c3 south]
