format: 1
title: An Air Strike destroys foundations of both sides
rules: [F3.3, NJ3.2]
players:
  - {id: red, faction: moloch, hand: [air-strike], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c3, player: blue, tile: roots}
  - {at: a1, player: blue, tile: roots}
actions:
  - play air-strike c2
expect:
  foundations: {c3: null, a1: {tile: roots}}
  discards: {blue: [roots]}
