format: 1
title: Two players who reach 20 in one battle draw
rules: [V3.5]
players:
  - {id: red, faction: borgo, hand: [battle], score: 19, pile: []}
  - {id: blue, faction: moloch, score: 19, pile: []}
  - {id: green, faction: outpost, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: green, tile: hq}
  - {at: c1, player: blue, tile: stormtrooper, facing: south}
mode: points
actions:
  - play battle
expect:
  score: {red: 20, blue: 20}
  result: {winners: []}
