format: 1
title: A destroyed neutral unit goes back beside the board
rules: [AD3.2]
players:
  - {id: red, faction: outpost, add-ons: [assassin], hand: [sniper, move], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: blue, tile: assassin/assassin, wounds: 1}
actions:
  - play sniper c3
expect:
  discards: {blue: []}
  legal: [place assassin c3 north]
