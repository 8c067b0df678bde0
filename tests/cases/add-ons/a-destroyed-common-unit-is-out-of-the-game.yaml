format: 1
title: A destroyed common unit is out of the game
rules: [AD2.2]
players:
  - {id: red, faction: moloch, add-ons: [transport-base], hand: [air-strike], pile: []}
  - {id: blue, faction: borgo, pile: []}
board:
  - {at: c3, player: blue, tile: transport-base}
actions:
  - play air-strike c3
expect:
  board: {c3: null}
  discards: {red: [air-strike], blue: []}
