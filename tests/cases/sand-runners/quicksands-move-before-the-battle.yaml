format: 1
title: Quicksands move before the battle
rules: [SR4.4]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: quicksands}
actions:
  - play sandstorm a1
  - accept
  - choose b2
expect:
  foundations: {c3: null, b2: {tile: quicksands}}
  to-move: blue
