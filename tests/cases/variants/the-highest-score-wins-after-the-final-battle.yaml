format: 1
title: The highest score wins after the Final Battle
rules: [V3.6]
players:
  - {id: red, faction: borgo, pile: [mutant], score: 3}
  - {id: blue, faction: moloch, score: 7, pile: []}
  - {id: green, faction: outpost, score: 6, pile: []}
board: []
mode: points
actions:
  - end
  - end
  - end
expect:
  result: {winners: [blue]}
