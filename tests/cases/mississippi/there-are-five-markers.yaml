format: 1
title: There are five markers
rules: [MI2.4]
players:
  - {id: red, faction: mississippi, hand: [battle], pile: []}
  - {id: blue, faction: moloch, pile: []}
board:
  - {at: c3, player: red, tile: poisoner}
  - {at: c2, player: blue, tile: scout}
  - {at: e3, player: blue, tile: hq, markers: [venom, venom, venom, venom, venom]}
actions:
  - play battle
expect:
  board: {c2: {markers: []}, e3: {wounds: 5}}
