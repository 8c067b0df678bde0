format: 1
title: A held unit that is destroyed goes to its owner
rules: [VE2.4]
players:
  - {id: red, faction: moloch, hand: [battle], pile: []}
  - {id: blue, faction: vegas, pile: []}
board:
  - {at: c4, player: blue, tile: agitator}
  - {at: c3, player: red, tile: scout}
  - {at: c2, player: red, tile: ripper, facing: south}
actions:
  - play battle
expect:
  discards: {red: [battle, scout], blue: []}
