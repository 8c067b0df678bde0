format: 1
title: A team shares one score
rules: [V5.5]
players:
  - {id: red, faction: borgo, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
  - {id: green, faction: outpost, pile: []}
  - {id: gold, faction: hegemony, pile: []}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: hq}
  - {at: c1, player: green, tile: brawler, facing: south}
mode: team-points
actions:
  - play battle
expect:
  score: {red: 4, green: 4, blue: 0}
