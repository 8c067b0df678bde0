format: 1
title: A Medic cancels an Action
rules: [D3.2]
players:
  - {id: red, faction: dancer, hand: [action], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: blue-object}
  - {at: c2, player: blue, tile: hq}
  - {at: c1, player: blue, tile: medic, facing: south}
actions:
  - play action c3 north
expect:
  board: {c2: {wounds: 0}, c1: null}
