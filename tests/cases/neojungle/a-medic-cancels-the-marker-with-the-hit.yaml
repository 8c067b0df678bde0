format: 1
title: A Medic cancels the marker with the hit
rules: [NJ2.1, MI2.1]
players:
  - {id: red, faction: neojungle, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: nightshade}
  - {at: c2, player: blue, tile: blocker}
  - {at: c1, player: blue, tile: medic, facing: south}
actions:
  - play battle
expect:
  board: {c2: {wounds: 0, markers: []}, c1: null}
