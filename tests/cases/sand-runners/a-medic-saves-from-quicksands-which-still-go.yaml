format: 1
title: A medic saves from Quicksands, which still go
rules: [SR4.1]
players:
  - {id: red, faction: sand-runners, hand: [sandstorm], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: quicksands}
  - {at: c3, player: blue, tile: blocker}
  - {at: c4, player: blue, tile: medic}
actions:
  - play sandstorm a1
expect:
  board: {c3: {tile: blocker}, c4: null}
  foundations: {c3: null}
