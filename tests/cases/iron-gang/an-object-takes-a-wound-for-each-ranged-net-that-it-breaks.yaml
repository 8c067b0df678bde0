format: 1
title: An Object takes a wound for each Ranged Net that it breaks
rules: [IG3.5]
players:
  - {id: red, faction: dancer, hand: [move], pile: []}
  - {id: blue, faction: iron-gang, pile: []}
board:
  - {at: c3, player: red, tile: blue-object, markers: [ranged-net, ranged-net]}
actions:
  - play move c3 c2 north
expect:
  board: {c2: {wounds: 2, markers: []}}
