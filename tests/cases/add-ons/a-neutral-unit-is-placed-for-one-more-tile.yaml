format: 1
title: A neutral unit is placed for one more tile
rules: [AD3.2]
players:
  - {id: red, faction: moloch, add-ons: [assassin], hand: [move], pile: []}
  - {id: blue, faction: borgo, hand: [move], pile: []}
board:
  - {at: a1, player: red, tile: hq}
actions:
  - place assassin c3 north
  - end
expect:
  board: {c3: {tile: assassin}}
  discards: {red: [move]}
  illegal: [place assassin/assassin c1 north]
