format: 1
title: A common unit does not push
rules: [AD2.1]
players:
  - {id: red, faction: moloch, add-ons: [transport-base], hand: [push-back], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: red, tile: transport-base}
  - {at: c2, player: blue, tile: mutant}
expect:
  illegal: [play push-back c3 c2]
