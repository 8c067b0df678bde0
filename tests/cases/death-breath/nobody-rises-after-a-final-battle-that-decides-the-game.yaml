format: 1
title: Nobody rises after a Final Battle that decides the game
rules: [Z2.6]
players:
  - {id: red, faction: death-breath, pile: [scout], pool: [beast]}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq, wounds: 1}
  - {at: c3, player: red, tile: zombie}
  - {at: c2, player: blue, tile: scout}
actions:
  - end
  - end
expect:
  result: {winners: [red]}
  board: {c2: null}
