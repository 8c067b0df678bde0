format: 1
title: Vegas has no venom for a held Nightshade
rules: [VE2.5, MI2.4]
players:
  - {id: red, faction: vegas, hand: [battle], pile: []}
  - {id: blue, faction: neojungle, pile: []}
board:
  - {at: c4, player: red, tile: agitator}
  - {at: c3, player: blue, tile: nightshade}
  - {at: c2, player: blue, tile: wall-of-trees}
actions:
  - play battle
expect:
  board: {c2: {wounds: 1, markers: []}}
