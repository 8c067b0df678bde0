format: 1
title: With no tile to discard no neutral unit is placed
rules: [AD3.2]
players:
  - {id: red, faction: moloch, add-ons: [assassin], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: a1, player: red, tile: hq}
expect:
  illegal: [place assassin c3 north]
