format: 1
title: In the points game a handicap is a head start
rules: [V9.2]
players:
  - {id: red, faction: borgo, points: 7, pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
board: []
mode: points
actions: []
expect:
  score: {red: 7, blue: 0}
