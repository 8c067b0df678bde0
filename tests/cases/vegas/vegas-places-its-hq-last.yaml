format: 1
title: Vegas places its HQ last
rules: [VE1.1]
players:
  - {id: red, faction: vegas, pile: []}
  - {id: blue, faction: moloch, pile: []}
board: []
turn: 0
actions:
  - place hq c3 north
  - place hq a1 north
expect:
  board: {c3: {player: blue}, a1: {player: red}}
  to-move: blue
