format: 1
title: A taken unit loses its old side's toughness
rules: [VE2.5]
players:
  - {id: red, faction: vegas, hand: [agitator], pile: []}
  - {id: blue, faction: new-york, pile: []}
board:
  - {at: c3, player: blue, tile: cop, wounds: 1}
  - {at: c2, player: blue, tile: hq}
actions:
  - place agitator c4 north
expect:
  board: {c3: null}
